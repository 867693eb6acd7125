#include "widgets/pages/test_chooser.h"

#include <QButtonGroup>
#include <QStyle>

#include "core/base/text.h"
#include "core/units/format.h"
#include "core/units/parse.h"
#include "core/views/progress_words.h"
#include "core/views/test_words.h"
#include "widgets/pages/place_chooser.h"

namespace caudal {
namespace {

/// A click anywhere on it presses its button.
class QuestionCard : public Card {
public:
    explicit QuestionCard(QAbstractButton* button) : Card("choice"), button_(button) {
        setCursor(Qt::PointingHandCursor);
        column()->setSpacing(2);
        column()->setContentsMargins(spacing::gap, spacing::near + 1, spacing::near, spacing::near + 1);
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { button_->click(); }

private:
    QAbstractButton* button_;
};

}  // namespace

TestChooser::TestChooser(Session& session)
    : session_(session),
      custom_(new CustomFields(session.test.request)),
      limit_(makeField(session.test.request.maxWrite ? formatExactSize(*session.test.request.maxWrite) : QString(),
                       "limit")),
      name_(makeField(session.test.request.label, "name")),
      problem_(makeLabel({}, Type::Body, "problem")),
      start_(makeButton(Text::tr("Start test"), "start", "primary")) {
    auto* place = new PlaceChooser(session);
    QVBoxLayout* column = makeColumn(spacing::near + 2);
    setLayout(column);
    column->addLayout(makeHeader(
        Text::tr("Test a drive"),
        Text::tr("Choose a drive and a question. You can cancel at any moment, and nothing is left behind.")));
    if (!session.test.refusal().isEmpty()) {
        column->addWidget(
            makeBanner({Finding::Weight::Problem, Text::tr("The test could not start"), session.test.refusal()}));
    }
    column->addWidget(place);
    column->addSpacing(spacing::tight);
    column->addWidget(makeLabel(Text::tr("What do you want to know?"), Type::Heading));
    column->addLayout(makeQuestions());
    column->addWidget(custom_);
    column->addWidget(problem_);
    column->addLayout(makeLastRow());
    column->addStretch();
    problem_->setObjectName("problem");

    connect(place, &PlaceChooser::changed, this, &TestChooser::review);
    connect(custom_, &CustomFields::edited, this, &TestChooser::review);
    for (QLineEdit* field : {limit_, name_}) {
        connect(field, &QLineEdit::textChanged, this, &TestChooser::review);
        connect(field, &QLineEdit::returnPressed, start_, &QPushButton::click);
    }
    connect(start_, &QPushButton::clicked, &session.test, &TestFlow::start);
    review();
}

QLayout* TestChooser::makeQuestions() {
    auto* grid = new QGridLayout;
    grid->setSpacing(spacing::near);
    auto* group = new QButtonGroup(this);
    // The quick test has the first row to itself.
    int place = 1;
    for (const Profile profile : {Profile::Quick, Profile::Sustained, Profile::Standard, Profile::Latency,
                                  Profile::Nvme, Profile::Sweep, Profile::Custom}) {
        auto* button = new QRadioButton(profileQuestion(profile));
        button->setObjectName(QString("profile:") + codeOf(profile));
        button->setFont(fontFor(Type::Strong));
        button->setAccessibleDescription(profileDescription(profile));
        button->setChecked(profile == session_.test.request.profile);
        group->addButton(button);
        connect(button, &QRadioButton::clicked, this, [this, profile] { pick(profile); });

        const Question question{profile, new QuestionCard(button), button, makeLabel({}, Type::Small, "accent")};
        question.card->column()->addWidget(button);
        for (QLabel* line : {makeLabel(profileDescription(profile), Type::Small, "muted"), question.cost}) {
            line->setIndent(25);
            question.card->column()->addWidget(line);
        }
        question.card->column()->addStretch();
        grid->addWidget(question.card, place / 2, place == 1 ? 0 : place % 2, 1, place == 1 ? 2 : 1);
        grid->setColumnStretch(place++ % 2, 1);
        questions_.push_back(question);
    }
    return grid;
}

QLayout* TestChooser::makeLastRow() {
    name_->setPlaceholderText(Text::tr("The drive's model"));
    QHBoxLayout* row = makeRow(spacing::near + 2);
    row->addWidget(captioned(Text::tr("Name of this run"), name_), 3);
    row->addWidget(captioned(Text::tr("Write at most"), limit_), 1);
    row->addWidget(start_, 1, Qt::AlignBottom);
    return row;
}

void TestChooser::pick(Profile profile) {
    if (std::exchange(session_.test.request.profile, profile) == profile) return;
    // A limit typed for one question says nothing of another.
    limit_->clear();
    review();
}

std::optional<Bytes> TestChooser::room() const {
    const Volume* volume = session_.drives.inventory().volumeOf(session_.test.request.path);
    if (volume == nullptr || !volume->access || !volume->access->space) return std::nullopt;
    return volume->access->space->usable();
}

TestRequest TestChooser::requestFor(Profile profile) const {
    TestRequest request = session_.test.request;
    const bool chosen = std::exchange(request.profile, profile) == profile;
    request.label = name_->text().trimmed();
    request.size.reset();
    request.backend = Backend::IoUring;
    if (profile == Profile::Custom) custom_->applyTo(request);
    const bool typed = chosen && !request.readOnly && !limit_->text().trimmed().isEmpty();
    request.maxWrite = typed ? std::optional(parseSize(limit_->text(), QLocale())) : std::nullopt;
    return request;
}

void TestChooser::review() {
    QString problem;
    for (const Question& question : questions_) {
        const bool chosen = question.profile == session_.test.request.profile;
        try {
            const TestRequest request = requestFor(question.profile);
            question.cost->setText(costText(planFor(request, room())));
            if (chosen) {
                session_.test.request = request;
                limit_->setPlaceholderText(formatSize(defaultWriteLimit(request, room())));
            }
        } catch (const Failure& failure) {
            question.cost->setText(blank());
            if (chosen) problem = failure.message();
        }
        if (question.card->property("chosen") != chosen) {
            question.card->setProperty("chosen", chosen);
            style()->polish(question.card);
        }
    }
    const TestRequest& request = session_.test.request;
    custom_->setVisible(request.profile == Profile::Custom);
    limit_->setEnabled(!request.readOnly);
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    start_->setEnabled(problem.isEmpty() && !request.path.isEmpty());
}

}  // namespace caudal
