#include "widgets/features/test/test_chooser.h"

#include <QButtonGroup>
#include <QGridLayout>

#include "core/base/format.h"
#include "core/base/language.h"
#include "core/base/parse.h"
#include "core/base/text.h"
#include "core/features/drives/drives.h"
#include "core/platform/write_guard.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/typed_values.h"

namespace caudal {

TestChooser::TestChooser(TestState& state)
    : state_(state),
      place_(new PlaceChooser(state.drives, state.test)),
      title_(makeLabel({}, Type::Heading)),
      description_(makeLabel({}, Type::Small, "muted")),
      limit_(
          makeField(state.test.request.maxWrite ? formatExactSize(*state.test.request.maxWrite) : QString(), "limit")),
      name_(makeField(state.test.request.label, "name")),
      cautionSlot_(makeColumn()),
      problem_(makeLabel({}, Type::Body, "problem")),
      start_(makeButton(Text::tr("Start test"), "start", "primary")) {
    QVBoxLayout* column = makeColumn(spacing::near + 2);
    setLayout(column);
    column->addLayout(makeHeader(
        Text::tr("Run a test"), Text::tr("A test never changes your files, and you can cancel it at any time."),
        {makeButton(Text::tr("Check a new drive…"), "checkNewDrive", this, [this] { state_.go.checkNewDrive({}); }),
         start_}));
    if (!state.test.refusal().isEmpty()) {
        column->addWidget(
            makeBanner({Finding::Weight::Problem, Text::tr("The test could not start"), state.test.refusal()}));
    }
    column->addWidget(problem_);
    column->addWidget(place_);
    column->addLayout(cautionSlot_);
    column->addLayout(makeTopics());
    column->addWidget(makeDetails());
    column->addStretch(1);
    problem_->setObjectName("problem");

    connect(place_, &PlaceChooser::changed, this, &TestChooser::reviewPlace);
    connect(&state.runs, &RunStore::changed, this, &TestChooser::reviewPlace);
    for (QLineEdit* field : {limit_, name_}) {
        connect(field, &QLineEdit::textChanged, this, &TestChooser::review);
        connect(field, &QLineEdit::returnPressed, start_, &QPushButton::click);
    }
    connect(start_, &QPushButton::clicked, this, [this] {
        // The request is shared, and another page may have changed it since this one last wrote it.
        review();
        state_.test.rememberPlace(state_.drives.inventory());
        if (start_->isEnabled()) state_.test.start();
    });
    reviewPlace();
}

QLayout* TestChooser::makeTopics() {
    // In the order of Profile::Topic.
    const QList<QPushButton*> topics{makeButton(Text::tr("About the drive"), "topic:drive"),
                                     makeButton(Text::tr("About my work"), "topic:work"),
                                     makeButton(Text::tr("About AI work"), "topic:ai")};
    QHBoxLayout* top = makeRow();
    top->addWidget(makeLabel(Text::tr("What do you want to know?"), Type::Heading), 1);
    top->addLayout(makeSwitch(this, topics, static_cast<int>(state_.test.request.profile->topic)));
    QVBoxLayout* column = makeColumn(spacing::near);
    column->addLayout(top);
    for (QPushButton* topic : topics) {
        QWidget* questions = makeQuestions(static_cast<Profile::Topic>(topics.indexOf(topic)));
        column->addWidget(questions);
        if (!topic->isChecked()) questions->hide();
        connect(topic, &QPushButton::toggled, questions, [=](bool down) {
            questions->setVisible(down);
            if (down) questions->findChild<QRadioButton*>()->click();
        });
    }
    return column;
}

QWidget* TestChooser::makeQuestions(Profile::Topic topic) {
    std::vector<const Profile*> profiles(allProfiles().begin(), allProfiles().end());
    std::erase_if(profiles,
                  [topic](const Profile* profile) { return profile->topic != topic || profile->variantOf != nullptr; });
    const auto makeGrid = [] {
        auto* grid = new QGridLayout(new QWidget);
        grid->setContentsMargins({});
        grid->setSpacing(spacing::near + 2);
        return grid;
    };
    QGridLayout* usual = makeGrid();
    QGridLayout* advanced = makeGrid();
    auto* group = new QButtonGroup(this);
    for (const Profile* profile : profiles) {
        QGridLayout* grid = profile->advanced ? advanced : usual;
        const int columns = std::ranges::count(profiles, profile->advanced, &Profile::advanced) == 4 ? 2 : 3;
        const int place = grid->count();
        TestRequest last = state_.test.request;
        last.profile = profile;
        last.options = state_.test.options[profile];
        const Question question{profile, new TestCard(*profile),
                                makeProfileFields(last, [this] { place_->pickFolder(); })};
        question.card->setChecked(isChosen(question));
        group->addButton(question.card);
        connect(question.card, &QRadioButton::clicked, this, [this, profile] { pick(profile); });
        grid->addWidget(question.card, place / columns, place % columns);
        grid->setColumnStretch(place % columns, 1);
        questions_.push_back(question);
    }
    auto* questions = new QWidget;
    QVBoxLayout* column = makeColumn(spacing::tight);
    questions->setLayout(column);
    column->addWidget(usual->parentWidget());
    column->addWidget(advanced->parentWidget());
    advanced->parentWidget()->hide();
    if (advanced->count() == 0) return questions;
    QPushButton* fold = makeFoldButton(Text::tr("Advanced"), "advancedTests", advanced->parentWidget());
    column->insertWidget(1, fold, 0, Qt::AlignLeft);
    fold->setChecked(state_.test.request.profile->advanced);
    return questions;
}

Card* TestChooser::makeDetails() {
    auto* details = new Card;
    QVBoxLayout* words = makeColumn(2);
    words->addWidget(title_);
    words->addWidget(description_);
    details->column()->addLayout(words);
    for (const Question& question : questions_) {
        if (question.fields == nullptr) continue;
        details->column()->addWidget(question.fields);
        connect(question.fields, &ProfileFields::edited, this, &TestChooser::review);
    }
    name_->setPlaceholderText(Text::tr("The drive's previous name, or its model"));
    QHBoxLayout* row = makeRow(spacing::near + 2);
    row->addWidget(captioned(Text::tr("Name of the result (optional)"), name_), 3);
    row->addWidget(captioned(Text::tr("Write limit"), limit_), 1);
    details->column()->addLayout(row);
    return details;
}

void TestChooser::pick(const Profile* profile) {
    // A limit typed for one test says nothing of another.
    const bool another = &state_.test.request.profile->offeredAs() != profile;
    state_.test.chooseProfile(*profile);
    if (another) limit_->clear();
    review();
}

bool TestChooser::isChosen(const Question& question) const {
    return &state_.test.request.profile->offeredAs() == question.profile;
}

const Volume* TestChooser::volume() const { return state_.drives.inventory().volumeOf(state_.test.request.path); }

void TestChooser::showCaution(const std::optional<Finding>& caution) {
    const QString text = caution ? caution->text : QString();
    if (std::exchange(cautionText_, text) == text) return;
    delete std::exchange(caution_, caution ? makeBanner(*caution) : nullptr);
    if (caution_ != nullptr) cautionSlot_->addWidget(caution_);
}

TestRequest TestChooser::requestFor(const Question& question) const {
    TestRequest request = state_.test.request;
    request.profile = volume() == nullptr
                          ? question.profile
                          : &variantFor(*question.profile, state_.drives.inventory().drivesOf(*volume()));
    request.label = name_->text().trimmed();
    request.size.reset();
    request.backend = Backend::IoUring;
    request.options.reset();
    if (question.fields != nullptr) question.fields->applyTo(request);
    const bool typed = isChosen(question) && !request.writesNothing();
    request.maxWrite = typed ? typedSize(*limit_, "GB") : std::nullopt;
    return request;
}

void TestChooser::reviewPlace() {
    expected_ = expectedSpeedsAt(state_.drives.inventory(), state_.test.request.path, state_.runs.all());
    review();
}

void TestChooser::review() {
    // The request of a running test, or of the one whose result is shown, is no longer this page's to change.
    if (state_.test.stage() != TestFlow::Stage::Choosing) return;
    QString problem;
    std::optional<Finding> caution;
    for (const Question& question : questions_) {
        const bool chosen = isChosen(question);
        if (question.fields != nullptr) question.fields->setVisible(chosen);
        try {
            const TestRequest request = requestFor(question);
            const Plan plan = planFor(request);
            const TestCost cost = costOf(plan, expected_);
            question.card->setCost(cost);
            if (!chosen) continue;
            state_.test.request = request;
            state_.test.options[question.profile] = request.options;
            limit_->setPlaceholderText(formatSize(cost.mostWritten));
            if (request.writesNothing()) continue;
            if (volume() != nullptr) checkSafeToWrite(*volume(), state_.drives.inventory());
            caution = cautionBeforeTest(volume() != nullptr ? *volume() : Volume(), plan);
        } catch (const Failure& failure) {
            question.card->setCost({});
            if (chosen) problem = failure.message();
        }
    }
    const TestRequest& request = state_.test.request;
    title_->setText(request.profile->words().name);
    description_->setText(request.profile->words().description);
    limit_->setEnabled(!request.writesNothing());
    showCaution(caution);
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    start_->setEnabled(problem.isEmpty() && !request.path.isEmpty());
}

}  // namespace caudal
