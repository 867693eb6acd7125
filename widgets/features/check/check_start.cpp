#include "widgets/features/check/check_start.h"

#include <QCheckBox>
#include <QMenu>
#include <QRadioButton>

#include "core/base/format.h"
#include "core/features/drives/drives.h"
#include "core/features/test/test.h"
#include "core/platform/write_guard.h"
#include "core/presentation/test_words.h"
#include "core/profiles/integrity_words.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/typed_values.h"
#include "widgets/pickers/catalogue_picker.h"
#include "widgets/pickers/place_chooser.h"

namespace caudal {

QPushButton* makeCheckDatasheetButton(CheckState& state, const std::function<std::vector<Drive>()>& drives) {
    QPushButton* button = makeMenuButton(Text::tr("Datasheet"), "datasheet");
    // A dialog belongs to the window, so it can outlive the page that opened it.
    const auto attach = [&state, drives]() -> RunsChosen {
        return
            [&state, chosen = drives()](const QStringList& ids) { state.check.chooseDatasheet(chosen, ids.front()); };
    };
    button->menu()->addAction(Text::tr("Choose from the catalogue…"), button, [=, &state] {
        chooseFromCatalogue(button->window(), state.runs, attach(), HowMany::One);
    });
    button->menu()->addAction(Text::tr("Type in the advertised speeds…"), button,
                              [=, &state] { typeDatasheet(button->window(), state.runs, attach()); });
    return button;
}

CheckStart::CheckStart(CheckState& state)
    : state_(state),
      flow_(state.check),
      start_(makeButton(Text::tr("Start the check"), "startCheck", "primary")),
      used_(new QCheckBox(Text::tr("I bought it used, or have already used it"))),
      datasheet_(makeLabel({}, Type::Small, "muted")),
      amount_(makeField(flow_.typedAmount, "amount", "GB")),
      cost_(makeLabel({}, Type::Strong)),
      problem_(makeLabel({}, Type::Body, "problem")),
      caution_(makeLabel({}, Type::Small, "muted")) {
    QVBoxLayout* column = makeColumn(spacing::near + 2);
    setLayout(column);
    column->addLayout(makeHeader(
        Text::tr("Check a new drive"), Text::tr("Find out whether to keep it, while you can still return it."),
        {makeButton(Text::tr("Other tests…"), "otherTests", this, [this] { flow_.close(); }), start_}));
    if (!flow_.refusal().isEmpty())
        column->addWidget(
            makeBanner({Finding::Weight::Problem, Text::tr("The test could not start"), flow_.refusal()}));
    problem_->setObjectName("problem");
    column->addWidget(problem_);
    auto* place = new PlaceChooser(state.drives, state.test, PlaceChooser::Offer::FoldersOnly);
    column->addWidget(place);
    column->addWidget(caution_);
    column->addWidget(makeSteps());
    column->addWidget(makeBanner(counterfeitCaution()));
    column->addStretch(1);

    connect(place, &PlaceChooser::changed, this, &CheckStart::reviewPlace);
    connect(&state.runs, &RunStore::changed, this, &CheckStart::reviewPlace);
    connect(&flow_, &CheckFlow::changed, this, &CheckStart::reviewPlace);
    connect(used_, &QCheckBox::clicked, this, [this](bool used) { flow_.setBoughtUsed(drives(), used); });
    connect(start_, &QPushButton::clicked, this, [this] {
        reviewCost();
        if (start_->isEnabled()) flow_.start(drives(), amount());
    });
    reviewPlace();
}

Card* CheckStart::makeSteps() {
    auto* card = new Card;
    card->column()->setSpacing(spacing::gap);
    const auto add = [card](CheckPart part, const char* icon, QLabel* text, QWidget* action = nullptr) {
        QVBoxLayout* words = makeColumn(spacing::tight);
        words->addWidget(
            makeLabel(formatCount(static_cast<int>(part) + 1) + ". " + checkPartName(part), Type::Heading));
        words->addWidget(text);
        QHBoxLayout* row = makeRow();
        row->addWidget(makeIcon(icon, colours().accentText, 1.8), 0, Qt::AlignTop);
        row->addLayout(words, 1);
        if (action != nullptr) row->addWidget(action, 0, Qt::AlignVCenter);
        card->column()->addLayout(row);
        return words;
    };
    const auto note = [](const QString& text) { return makeLabel(text, Type::Small, "muted"); };
    used_->setObjectName("boughtUsed");
    add(CheckPart::Health, "pulse",
        note(Text::tr("Caudal reads the drive's own record of faults, hours and data written.")))
        ->addWidget(used_);
    card->column()->addWidget(makeRule());
    add(CheckPart::Speed, "gauge", datasheet_, makeCheckDatasheetButton(state_, [this] { return drives(); }));
    card->column()->addWidget(makeRule());
    add(CheckPart::Data, "grid",
        note(
            Text::tr("Caudal fills the drive and reads it all back. Only a full check can rule out a false capacity.")))
        ->addLayout(makeAmount());
    card->column()->addWidget(makeRule());
    cost_->setObjectName("cost");
    card->column()->addWidget(cost_);
    return card;
}

QLayout* CheckStart::makeAmount() {
    auto* whole = new QRadioButton(Text::tr("All of the free space"));
    auto* part = new QRadioButton(Text::tr("Only this much:"));
    whole->setObjectName("whole");
    part->setObjectName("part");
    amount_->setAccessibleName(Text::tr("Amount to check"));
    amount_->setMaximumWidth(em(9));
    QHBoxLayout* row = makeRow(spacing::near);
    row->addWidget(whole);
    row->addSpacing(spacing::inCard);
    row->addWidget(part);
    row->addWidget(amount_);
    row->addStretch(1);
    (flow_.wholeDrive ? whole : part)->setChecked(true);
    connect(whole, &QRadioButton::toggled, this, [this](bool down) {
        flow_.wholeDrive = down;
        reviewCost();
    });
    connect(part, &QRadioButton::clicked, amount_, qOverload<>(&QWidget::setFocus));
    connect(amount_, &QLineEdit::textEdited, this, [this, part](const QString& text) {
        flow_.typedAmount = text;
        part->setChecked(true);
        reviewCost();
    });
    return row;
}

std::vector<Drive> CheckStart::drives() const {
    const Inventory& inventory = state_.drives.inventory();
    const Volume* volume = inventory.volumeOf(state_.test.request.path);
    return volume != nullptr ? inventory.drivesOf(*volume) : std::vector<Drive>();
}

std::optional<Bytes> CheckStart::amount() const {
    return flow_.wholeDrive ? std::nullopt : std::optional(needed(*amount_, typedSize(*amount_, "GB")));
}

void CheckStart::reviewPlace() {
    expected_ = expectedSpeedsAt(state_.drives.inventory(), state_.test.request.path, state_.runs.all());
    used_->setChecked(flow_.boughtUsed(drives()));
    const std::optional<Run> sheet = flow_.datasheetFor(drives());
    datasheet_->setText(
        sheet ? Text::tr("The quick test is compared with the link and with this datasheet: %1.").arg(runTitle(*sheet))
              : Text::tr("Caudal has no datasheet for this drive. Give it one to find out whether the "
                         "drive is as fast as advertised."));
    reviewCost();
}

void CheckStart::reviewCost() {
    const QString& folder = state_.test.request.path;
    const Inventory& inventory = state_.drives.inventory();
    QString problem;
    std::optional<Finding> caution;
    try {
        if (drives().size() > 1)
            throw Failure::usage(Text::tr("This volume spans several drives, so Caudal cannot judge any one of them."));
        const Plan speed = planFor(quickRequest(folder));
        if (const Volume* volume = inventory.volumeOf(folder)) {
            checkSafeToWrite(*volume, inventory);
            caution = cautionBeforeTest(*volume, speed);
        }
        const TestCost first = costOf(speed, expected_);
        TestCost total = costOf(planFor(CheckFlow::dataRequest(folder, amount())), expected_);
        total.mostWritten += first.mostWritten;
        if (total.time && first.time)
            total.time = {total.time->least + first.time->least, total.time->most + first.time->most};
        cost_->setText(costText(total));
    } catch (const Failure& failure) {
        problem = failure.message();
        cost_->setText(blank());
    }
    caution_->setText(caution ? caution->title + ". " + caution->text : QString());
    caution_->setVisible(caution.has_value());
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    start_->setEnabled(problem.isEmpty() && !folder.isEmpty());
}

}  // namespace caudal
