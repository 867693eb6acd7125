#include "widgets/features/compare/candidates_card.h"

#include <QMenu>

#include "core/base/format.h"
#include "core/base/text.h"
#include "core/features/compare/drive_table.h"
#include "widgets/kit/icons.h"
#include "widgets/kit/typed_values.h"
#include "widgets/pickers/price_field.h"
#include "widgets/pickers/run_dialogs.h"

namespace caudal {
namespace {

struct FigureColumn {
    DriveColumn column;
    /// Takes what the user typed into a datasheet of their own.
    void (*take)(Datasheet&, const QLineEdit&);
};

constexpr FigureColumn figureColumns[] = {
    {DriveColumn::Read, [](Datasheet& sheet, const QLineEdit& field) { sheet.read = typedRate(field); }},
    {DriveColumn::Write, [](Datasheet& sheet, const QLineEdit& field) { sheet.write = typedRate(field); }},
    {DriveColumn::AfterCache,
     [](Datasheet& sheet, const QLineEdit& field) { sheet.ratings.afterCache = typedRate(field); }},
    {DriveColumn::RandomRead, [](Datasheet& sheet, const QLineEdit& field) { sheet.readIops = typedNumber(field); }},
    {DriveColumn::Endurance,
     [](Datasheet& sheet, const QLineEdit& field) { sheet.ratings.endurance = typedSize(field, "TB"); }},
    {DriveColumn::Capacity, [](Datasheet& sheet, const QLineEdit& field) { sheet.capacity = typedCapacity(field); }},
    {DriveColumn::Flash,
     [](Datasheet& sheet, const QLineEdit& field) { sheet.ratings.cells = field.text().trimmed(); }},
    {DriveColumn::Warranty,
     [](Datasheet& sheet, const QLineEdit& field) { sheet.ratings.warrantyYears = typedNumber(field); }}};

/// Puts `replacements` where the first of these runs is in the comparison, and takes the runs out.
void replaceCompared(ComparedDrives& comparisons, const QStringList& runIds, const QStringList& replacements) {
    comparisons.edit([&](SavedComparison& open) {
        QStringList ids;
        for (const QString& id : open.ids) {
            if (id == runIds.front()) ids << replacements;
            if (!runIds.contains(id)) ids << id;
        }
        open.ids = ids;
        if (open.currentDrive && runIds.contains(*open.currentDrive)) open.currentDrive = replacements.value(0);
    });
}

}  // namespace

CandidatesCard::CandidatesCard(CompareState& state) : state_(state) {
    setObjectName("candidates");
    column()->setContentsMargins(spacing::near, spacing::tight, spacing::near, spacing::near);
    column()->setSpacing(spacing::tight);
    column()->addWidget(view_);
    currentDrive_->setAccessibleName(Text::tr("The drive that you have now"));
    currentDrive_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    currentDrive_->setMaximumWidth(em(19));
    setLook(*currentDrive_, "compact");
    QHBoxLayout* foot = makeRow(spacing::near);
    allColumns_->setCheckable(true);
    allColumns_->setProperty("carriesOver", true);
    connect(allColumns_, &QPushButton::toggled, this, [this](bool all) {
        view_->showAllColumns(all);
        key_->setVisible(all && !model_->key().isEmpty());
    });
    foot->addWidget(allColumns_);
    foot->addStretch();
    foot->addWidget(makeTag(currentDrive_->accessibleName(), Type::Small, "muted"));
    foot->addWidget(currentDrive_);
    QVBoxLayout* below = makeColumn(spacing::tight);
    below->setContentsMargins(0, 0, 0, 0);
    below->addWidget(problem_);
    below->addWidget(key_);
    below->addLayout(foot);
    column()->addLayout(below);

    connect(currentDrive_, &QComboBox::activated, this, [this] {
        state_.comparedDrives.edit(
            [this](SavedComparison& open) { open.currentDrive = currentDrive_->currentData().toString(); });
    });
    connect(model_, &QAbstractItemModel::modelReset, this, [this] {
        updates_.clear();
        prices_.clear();
        problem_->hide();
        for (int row = 0; row < model_->rowCount(); ++row) addControls(row);
        // Enter goes on to the next price, as in a spreadsheet.
        for (std::size_t i = 1; i < prices_.size(); ++i)
            connect(prices_[i - 1], &QLineEdit::returnPressed, prices_[i], [this, next = prices_[i]] {
                if (problem_->isHidden()) next->setFocus(Qt::TabFocusReason);
            });
    });
}

void CandidatesCard::showRecommendation(const Recommendation& recommendation) {
    model_->setRecommendation(recommendation);
    for (const auto& update : updates_) update();
    view_->fit();
    key_->setText(model_->key());
    key_->setVisible(allColumns_->isChecked() && !model_->key().isEmpty());
    currentDrive_->clear();
    currentDrive_->addItem(Text::tr("None of these"), QString(""));
    for (int row = 0; row < model_->rowCount(); ++row)
        currentDrive_->addItem(model_->cellAt(row, DriveColumn::Name).text, model_->driveAt(row).runIds.front());
    currentDrive_->setCurrentIndex(recommendation.currentDrive() != nullptr ? 1 : 0);
}

void CandidatesCard::addControls(int row) {
    const Candidate& drive = model_->driveAt(row);
    if (drive.runs().empty() && drive.listing() == nullptr) addFigureFields(row);
    view_->setControl(row, CandidateModel::actionsColumn, makeActions(row));
    if (drive.isCurrentDrive) return;
    auto* price = new PriceField(state_.comparedDrives, *problem_);
    prices_.push_back(price);
    setLook(*price, "compact");
    view_->setControl(row, static_cast<int>(DriveColumn::Price), price);
    updates_.emplace_back([this, row, price] {
        QStringList ids = model_->driveAt(row).runIds + model_->driveAt(row).ids();
        ids.removeDuplicates();
        price->showPriceOf(ids, model_->cellAt(row, DriveColumn::Name).text, model_->recommendation().currency);
        price->setMinimumWidth(
            std::clamp(price->fontMetrics().horizontalAdvance(price->text()) + em(2), em(6), em(11)));
    });
}

void CandidatesCard::addFigureFields(int row) {
    const QString id = model_->driveAt(row).latest().id;
    for (const FigureColumn& figure : figureColumns) {
        const DriveColumn which = figure.column;
        QLineEdit* field = makeField({}, qPrintable(QString("figure%1:").arg(static_cast<int>(which)) + id), blank());
        field->setAccessibleName(
            model_->headerData(static_cast<int>(which), Qt::Horizontal, Qt::AccessibleTextRole).toString());
        field->setMinimumWidth(em(2.5));
        setLook(*field, "figure");
        saveWhenEdited(*field, *problem_, [this, id, take = figure.take](const QLineEdit& edited) {
            changeDatasheet(state_.runs, id, [&](Datasheet& sheet) { take(sheet, edited); });
        });
        view_->setControl(row, static_cast<int>(which), field);
        updates_.emplace_back([this, row, which, field] {
            // The field holds only what can be typed back: no footnote symbol, and no word for years.
            const Cell& cell = model_->cellAt(row, which);
            const bool bare = which == DriveColumn::RandomRead || which == DriveColumn::Warranty;
            if (which == DriveColumn::AfterCache) {
                // An estimate is only a hint, so that it never becomes the user's own figure.
                const bool typed = model_->driveAt(row).ratings().afterCache.has_value();
                field->setPlaceholderText(cell.text);
                return showValue(*field, typed ? cell.text : QString());
            }
            showValue(*field, cell.text == blank() ? QString() : bare ? numberCell(cell.value).text : cell.text);
        });
    }
}

QPushButton* CandidatesCard::makeActions(int row) {
    const Candidate& drive = model_->driveAt(row);
    QPushButton* button = makeButton({}, qPrintable("more:" + drive.runIds.front()), "more");
    button->setIcon(lineIcon("more", colours().muted));
    updates_.emplace_back([this, row, button] {
        button->setAccessibleName(Text::tr("Actions for %1").arg(model_->cellAt(row, DriveColumn::Name).text));
    });
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    ComparedDrives& comparisons = state_.comparedDrives;
    menu->addAction(Text::tr("Open"), button, [this, id = drive.runIds.front()] { state_.go.showDrive(id); });
    if (drive.runs().empty()) {
        menu->addAction(Text::tr("Edit its figures…"), button, [this, row, &comparisons] {
            const Run& sheet = model_->driveAt(row).latest();
            editDatasheet(window(), state_.runs, sheet, [&comparisons, id = sheet.id](const QStringList& copy) {
                if (comparisons.prices().contains(id)) comparisons.setPrice(copy.front(), comparisons.prices().at(id));
                replaceCompared(comparisons, {id}, copy);
            });
        });
    }
    menu->addAction(Text::tr("Remove from the comparison"), button,
                    [&comparisons, ids = drive.runIds] { replaceCompared(comparisons, ids, {}); });
    return button;
}

}  // namespace caudal
