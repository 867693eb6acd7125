#pragma once

#include "widgets/features/test/profile_fields.h"
#include "widgets/features/test/test_card.h"
#include "widgets/features/test/test_state.h"
#include "widgets/pickers/place_chooser.h"

namespace caudal {

/// Asks where to test and what the user wants to know, and says what that will cost on that drive.
class TestChooser : public QWidget {
public:
    explicit TestChooser(TestState& state);

private:
    struct Question {
        const Profile* profile;
        TestCard* card;
        ProfileFields* fields;  ///< May be null.
    };

    QLayout* makeTopics();
    QWidget* makeQuestions(Profile::Topic topic);
    Card* makeDetails();
    void pick(const Profile* profile);
    void reviewPlace();
    void review();
    /// The request that a card and the fields describe. Throws a usage Failure.
    TestRequest requestFor(const Question& question) const;
    bool isChosen(const Question& question) const;
    const Volume* volume() const;
    void showCaution(const std::optional<Finding>& caution);

    TestState& state_;
    std::vector<Question> questions_;
    ExpectedSpeeds expected_;
    PlaceChooser* place_;
    QLabel* title_;
    QLabel* description_;
    QLineEdit* limit_;
    QLineEdit* name_;
    QVBoxLayout* cautionSlot_;
    QWidget* caution_ = nullptr;
    QString cautionText_;
    QLabel* problem_;
    QPushButton* start_;
};

}  // namespace caudal
