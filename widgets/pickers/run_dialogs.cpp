#include "widgets/pickers/run_dialogs.h"

#include <QComboBox>
#include <QPlainTextEdit>

#include "core/base/failure.h"
#include "core/base/format.h"
#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/features/results/results.h"
#include "core/library/catalogue.h"
#include "core/library/sources.h"
#include "core/model/drive_identity.h"
#include "core/profiles/run_words.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/kit/searchable_table.h"
#include "widgets/kit/typed_values.h"

namespace caudal {
namespace {

Datasheet datasheetOf(const Run& rated) {
    const auto rate = [&rated](Metric metric) {
        const TestResult* test = testFor(rated, metric);
        return test != nullptr ? test->rate : std::nullopt;
    };
    const auto iops = [&rated](Metric metric) {
        const TestResult* test = testFor(rated, metric);
        return test != nullptr ? test->iops : std::nullopt;
    };
    return {rated.label,
            capacityOf(rated),
            rate(Metric::LargeRead),
            rate(Metric::LargeWrite),
            iops(Metric::SmallReads),
            iops(Metric::SmallWrites),
            rated.drives.empty() ? std::nullopt : rated.drives.front().link,
            rated.ratings.value_or(Ratings())};
}

QString addDatasheet(RunStore& runs, const Datasheet& sheet) {
    Run run = ratedRun(newId(), sheet);
    run.date = QDateTime::currentDateTimeUtc();
    runs.add({run});
    return run.id;
}

void replaceDatasheet(RunStore& runs, const QString& id, const Datasheet& sheet) {
    runs.edit(id, [edited = ratedRun(id, sheet)](Run& kept) {
        kept.label = edited.label;
        kept.drives = edited.drives;
        kept.tests = edited.tests;
        kept.ratings = edited.ratings;
    });
}

std::optional<int> typedYear(const QLineEdit& field) {
    if (field.text().trimmed().isEmpty()) return std::nullopt;
    const int year = field.text().toInt();
    if (year < 1950 || year > 2100)
        throw Failure::usage(Text::tr("%1: write it with four digits, such as 2024.").arg(field.accessibleName()));
    return year;
}

/// What the form has no field for stays as it is in `before`.
void askForDatasheet(QWidget* parent, const QString& action, const Datasheet& before,
                     const std::function<void(const Datasheet&)>& typed) {
    auto* dialog = new FormDialog(
        parent, Text::tr("A drive from its datasheet"),
        Text::tr("Give a name and the read speed. Caudal estimates what you leave empty from the kind of drive."),
        action);
    // The figures are read again when the form is saved, so none is rounded.
    const auto sizeText = [](std::optional<Bytes> size) { return size ? formatExactSize(*size) : QString(); };
    const auto numberText = [](std::optional<double> number) {
        return number ? formatExactNumber(*number) : QString();
    };
    const auto rateText = [&](std::optional<Rate> rate) {
        return rate ? numberText(rate->megabytesPerSecond()) + " MB/s" : QString();
    };
    QLineEdit* name = makeField(before.name, "name");
    dialog->fields().addWidget(captioned(Text::tr("Name"), name));
    QLineEdit* capacity = makeField(sizeText(before.capacity), "capacity", "2 TB");
    QLineEdit* read = makeField(rateText(before.read), "read", "MB/s");
    QLineEdit* write = makeField(rateText(before.write), "write", "MB/s");
    QLineEdit* readIops = makeField(numberText(before.readIops), "readIops");
    QLineEdit* writeIops = makeField(numberText(before.writeIops), "writeIops");
    QLineEdit* endurance = makeField(sizeText(before.ratings.endurance), "endurance", "TB");
    QLineEdit* afterCache = makeField(rateText(before.ratings.afterCache), "afterCache", "MB/s");
    QLineEdit* flash = makeField(before.ratings.cells, "flash", "TLC, QLC, CMR, SMR");
    QLineEdit* cache = makeField(sizeText(before.ratings.cache), "cache", "GB");
    QComboBox* dram = makeChoice("dram");
    dram->addItems({Text::tr("Unknown"), Text::tr("Yes"), Text::tr("No")});
    dram->setCurrentIndex(!before.ratings.dram ? 0 : *before.ratings.dram ? 1 : 2);
    QLineEdit* warranty = makeField(numberText(before.ratings.warrantyYears), "warranty");
    QLineEdit* year = makeField(before.ratings.year ? QString::number(*before.ratings.year) : QString(), "year");
    dialog->fields().addLayout(makeFieldGrid({{Text::tr("Sequential read"), read},
                                              {Text::tr("Sequential write"), write},
                                              {Text::tr("Capacity"), capacity},
                                              {Text::tr("Random read, IOPS"), readIops},
                                              {Text::tr("Random write, IOPS"), writeIops},
                                              {Text::tr("Endurance (TBW)"), endurance},
                                              {Text::tr("Flash or recording type"), flash},
                                              {"DRAM", dram},
                                              {Text::tr("Write cache"), cache},
                                              {Text::tr("Write after the cache"), afterCache},
                                              {Text::tr("Warranty, in years"), warranty},
                                              {Text::tr("Year"), year}},
                                             3));
    // Figures that are typed over the catalogue's are no longer those of its source.
    const bool ownSource = citationOf(before.ratings.source).kind == SourceKind::Unlisted;
    QLineEdit* source = makeField({}, "source", Text::tr("A web address, or the name of a document"));
    source->setMaxLength(500);
    if (ownSource) source->setText(before.ratings.source);
    dialog->fields().addWidget(captioned(Text::tr("Source", "where a figure was published"), source));
    setPlainToolTip(*source->parentWidget(), {});  // The glossary explains another sense of the word.
    dialog->ask([=] {
        Datasheet sheet{name->text().trimmed(), typedCapacity(*capacity), typedRate(*read), typedRate(*write),
                        typedNumber(*readIops), typedNumber(*writeIops),  before.link,      before.ratings};
        sheet.ratings.endurance = typedSize(*endurance, "TB");
        sheet.ratings.afterCache = typedRate(*afterCache);
        sheet.ratings.cache = typedSize(*cache, "GB");
        sheet.ratings.dram = dram->currentIndex() == 0 ? std::nullopt : std::optional(dram->currentIndex() == 1);
        sheet.ratings.cells = flash->text().trimmed();
        sheet.ratings.warrantyYears = typedNumber(*warranty);
        sheet.ratings.source = source->text().trimmed();
        sheet.ratings.year = typedYear(*year);
        if (sheet.name.isEmpty() || sheet.read < slowestRate)
            throw Failure::usage(Text::tr("A name and a read speed are needed."));
        typed(sheet);
    });
}

}  // namespace

void chooseFromLibrary(QWidget* parent, const RunStore& runs, const RunsChosen& chosen) {
    QStringList ids;
    for (const Run& run : runs.all()) ids << run.id;
    auto* dialog =
        new FormDialog(parent, Text::tr("Results"), Text::tr("Hold Ctrl or Shift to select several."), Text::tr("Add"));
    auto* list = new SearchableTable(runsTable(runs.all()));
    dialog->fields().addWidget(list, 1);
    dialog->resize(em(66), em(47));
    QObject::connect(&list->view(), &QTableView::doubleClicked, dialog, &FormDialog::act);
    dialog->ask([=] {
        QStringList picked;
        for (const std::size_t row : list->selected()) picked << ids[static_cast<qsizetype>(row)];
        if (picked.isEmpty()) throw Failure::usage(Text::tr("Select at least one row."));
        chosen(picked);
    });
}

void typeDatasheet(QWidget* parent, RunStore& runs, const RunsChosen& chosen, const QString& name) {
    Datasheet named;
    named.name = name;
    askForDatasheet(parent, Text::tr("Add"), named,
                    [&runs, chosen](const Datasheet& sheet) { chosen({addDatasheet(runs, sheet)}); });
}

void editDatasheet(QWidget* parent, RunStore& runs, const Run& rated, const RunsChosen& chosen) {
    askForDatasheet(parent, Text::tr("Save"), datasheetOf(rated),
                    [&runs, chosen, id = rated.id](const Datasheet& sheet) {
                        if (catalogueDrive(id) != nullptr) return chosen({addDatasheet(runs, sheet)});
                        replaceDatasheet(runs, id, sheet);
                    });
}

void changeDatasheet(RunStore& runs, const QString& id, const std::function<void(Datasheet&)>& change) {
    const Run* rated = runs.find(id);
    if (rated == nullptr) return;
    Datasheet sheet = datasheetOf(*rated);
    change(sheet);
    if (sheet.read < slowestRate) throw Failure::usage(Text::tr("A name and a read speed are needed."));
    replaceDatasheet(runs, id, sheet);
}

void editNameAndNotes(QWidget* parent, RunStore& runs, const Run& run) {
    auto* dialog = new FormDialog(parent, Text::tr("Name and notes"), runSummary(run), Text::tr("Save"));
    QLineEdit* name = makeField(runTitle(run), "name");
    auto* notes = new QPlainTextEdit(run.notes);
    notes->setObjectName("notes");
    notes->setTabChangesFocus(true);
    dialog->fields().addWidget(captioned(Text::tr("Name"), name));
    dialog->fields().addWidget(captioned(Text::tr("Notes"), notes));
    dialog->ask([=, &runs, id = run.id, oldName = name->text(), oldNotes = notes->toPlainText()] {
        constexpr qsizetype longestNotes = 1500;
        const QString label = name->text().trimmed();
        const QString text = notes->toPlainText();
        if (label.isEmpty()) throw Failure::usage(Text::tr("A run needs a name."));
        if (text.size() > longestNotes)
            throw Failure::usage(Text::tr("Notes can hold up to %1 characters.").arg(formatCount(longestNotes)));
        // Only what was changed here, so that another instance's change to the other field stays.
        runs.edit(id, [=](Run& kept) {
            if (label != oldName) kept.label = label;
            if (text != oldNotes) kept.notes = text;
        });
    });
}

}  // namespace caudal
