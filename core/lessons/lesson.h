#pragma once

#include <functional>

#include "core/views/document.h"

namespace caudal {

/// Something that the teacher can change.
struct Knob {
    QString name;
    QStringList options;
    int usual = 0;
};

/// What a lesson knows of the user's drives.
struct Classroom {
    std::vector<Run> lanes;  ///< The latest run of each drive, measured or imported.
    std::vector<Run> own;    ///< The user's own measured drive with its relatives; empty before a test.
    std::optional<std::optional<Rate>> live;  ///< Set while a quick test runs; its read speed, once that is seen.

    std::optional<Rate> ownRead() const;
};

/// One picture that moves. It is played forwards, and may keep a simulation between frames.
struct Film {
    Seconds length{};
    std::function<Chart(Seconds)> frame;
};

using Choices = std::vector<int>;

/// In the current language.
struct Lesson {
    const char* id;
    QString title;
    std::vector<Knob> knobs;
    QString question;
    QString answer;
    QString takeaway;
    QString basis;  ///< "Simulation", and whatever is assumed.
    QStringList sources;
    std::function<Film(const Choices&)> film;

    Choices usualChoices() const;
    QString footnote() const;
    /// A frame as a chart of its own, with its basis and sources.
    Chart still(const Choices& choices, Seconds time) const;
};

inline constexpr int lessonCount = 11;
Lesson lessonAt(int index, const Classroom& room);
/// The user's own drive is the newest one tested that is among `here`; a student's run is only a lane.
Classroom classroomOf(std::span<const Run> library, std::span<const Drive> here);
/// The pictures with their questions, and then the answer key.
Document handout(const Classroom& room);

Lesson raceLesson(const Classroom& room);
Lesson queuesLesson(const Classroom& room);
Lesson ladderLesson(const Classroom& room);
Lesson yearsLesson(const Classroom& room);
Lesson hungryGpuLesson(const Classroom& room);
Lesson roadLesson(const Classroom& room);
Lesson cliffLesson(const Classroom& room);
Lesson wearLesson(const Classroom& room);
Lesson stragglersLesson(const Classroom& room);
Lesson tiersLesson(const Classroom& room);
Lesson peakLesson(const Classroom& room);

}  // namespace caudal
