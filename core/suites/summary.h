#pragma once

#include "core/suites/bench.h"

namespace caudal {

/// Turns a step's passes, of which there is at least one, into its checked result.
TestResult summarise(const Step& step, Bytes span, std::span<const PassResult> passes, const Site& site,
                     const Target::Traits& traits);

void addTraining(TestResult& test, const TrainingJob& job, const PassResult& pass);
/// `flatOut` is the speed of the same reads with no accelerator to wait for.
void addSupply(TestResult& training, const TrainingJob& job, Rate flatOut);

}  // namespace caudal
