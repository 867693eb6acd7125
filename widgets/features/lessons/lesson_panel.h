#pragma once

#include <QVBoxLayout>
#include <QWidget>

#include "widgets/features/lessons/lessons_state.h"

namespace caudal {

/// The open lesson: its question, experiment or explanation, and its picture.
class LessonPanel : public QWidget {
public:
    explicit LessonPanel(LessonsState& state);

private:
    QLayout* makeTop();
    QWidget* makeQuestion();
    QWidget* makeExperiment();
    QWidget* makeExplanation();
    QWidget* makeControl(std::size_t index);
    QLayout* makePictureActions(QVBoxLayout& card);

    LessonsState& state_;
    LessonPlayer& player_;
};

}  // namespace caudal
