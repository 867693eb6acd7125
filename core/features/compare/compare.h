#pragma once

// Which drive to buy.
// Code outside this feature includes only this header.

#include "core/features/compare/all_steps_table.h"
#include "core/features/compare/compare_chart.h"
#include "core/features/compare/compare_words.h"
#include "core/features/compare/drive_table.h"
#include "core/features/compare/recommendation.h"
#include "core/features/compare/recommendation_words.h"
#include "core/features/compare/suggestions.h"
#include "core/features/compare/task_chart.h"
#include "core/features/compare/use_words.h"
