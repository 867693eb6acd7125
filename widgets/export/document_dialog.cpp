#include "widgets/export/document_dialog.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QPlainTextEdit>

#include "core/base/failure.h"
#include "core/base/format.h"
#include "core/base/text.h"
#include "widgets/export/add_to_report.h"
#include "widgets/export/document_export.h"
#include "widgets/kit/controls.h"
#include "widgets/kit/file_dialogs.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/kit/language_choice.h"
#include "widgets/state/remembered.h"

namespace caudal {
namespace {

/// The format, the paper and the language, which every document has.
class DocumentDialog : public FormDialog {
public:
    DocumentDialog(QWidget* parent, const QString& heading)
        : FormDialog(parent, heading,
                     Text::tr("The document is a single file, ready to share. It contains no user name, host name or "
                              "serial number."),
                     Text::tr("Save…")) {
        for (const QString& code : formats()) format_->addItem(formatNameOf(code), code);
        format_->setCurrentIndex(format_->findData(codeOf(*lastFormat_)));
        paper_->addItem("A4", codeOf(Paper::A4));
        paper_->addItem(Text::tr("Letter"), codeOf(Paper::Letter));
        paper_->setCurrentIndex(paper_->findData(codeOf(*lastPaper_)));
        neutral_->setChecked(*lastNeutral_);
    }

    QLineEdit* title() const { return title_; }
    void suggest(DocumentFormat format) { format_->setCurrentIndex(format_->findData(codeOf(format))); }

    /// Adds the fields of the file under the others, and opens the dialog.
    void askToSave(const QString& fileName, const std::function<Document()>& make) {
        fields().addLayout(makeFieldGrid(
            {{Text::tr("Format"), format_}, {Text::tr("Paper"), paper_}, {Text::tr("Language"), language_}}, 3));
        fields().addWidget(neutral_);
        const auto enable = [this] {
            const auto format = chosen<DocumentFormat>(*format_);
            paper_->setEnabled(format == DocumentFormat::Pdf || format == DocumentFormat::Odt);
            neutral_->setVisible(format == DocumentFormat::Csv);
        };
        connect(format_, &QComboBox::currentIndexChanged, this, enable);
        enable();
        askAndStay([this, fileName, make] { save(fileName, make); });
    }

private:
    static QStringList formats() { return {"pdf", "odt", "html", "md", "csv"}; }

    QByteArray contents(const std::function<Document()>& make, DocumentFormat format) const {
        const ScopedLanguage scope(chosen<Language>(*language_));
        Document document = make();
        if (!title_->text().trimmed().isEmpty()) document.title = document.data.title = title_->text().trimmed();
        return documentFile(document, format, *lastPaper_, *lastNeutral_ ? CsvStyle::Neutral : CsvStyle::Spreadsheet);
    }

    void save(const QString& fileName, const std::function<Document()>& make) {
        lastFormat_ = chosen<DocumentFormat>(*format_);
        lastPaper_ = chosen<Paper>(*paper_);
        lastNeutral_ = neutral_->isChecked();
        // A note that is too long is reported here, where it can be shortened, before a file name is asked for.
        if (make().onePage) contents(make, *lastFormat_);
        saveAs(
            this, fileName + '.' + codeOf(*lastFormat_), formats(),
            [this, make](const QString& typed) { return contents(make, *fromCode<DocumentFormat>(typed)); },
            [this] { accept(); });
    }

    QuietlyRemembered<DocumentFormat> lastFormat_{"report/format", DocumentFormat::Pdf};
    Remembered<Paper> lastPaper_{"report/paper", usualPaper()};
    QuietlyRemembered<bool> lastNeutral_{"report/neutral", false};
    QLineEdit* title_ = makeField({}, "title", Text::tr("automatic"));
    QComboBox* format_ = makeChoice("format");
    QComboBox* paper_ = makeChoice("paper");
    QComboBox* language_ = makeLanguageChoice();
    QCheckBox* neutral_ = new QCheckBox(Text::tr("CSV for scripts"));
};

QPlainTextEdit* makeNoteField(const QString& text) {
    auto* note = new QPlainTextEdit(text);
    note->setObjectName("note");
    note->setPlaceholderText(Text::tr("Your own note, shown after the conclusion"));
    note->setTabChangesFocus(true);
    note->setFixedHeight(em(4.6));
    return note;
}

}  // namespace

void exportDocument(QWidget* parent, const QString& fileName, const std::function<Document()>& make) {
    auto* dialog = new DocumentDialog(parent, Text::tr("Export document"));
    dialog->fields().addWidget(captioned(Text::tr("Title"), dialog->title()));
    const auto add = [=] {
        addToReport(*dialog, [=] {
            Document document = make();
            if (!dialog->title()->text().trimmed().isEmpty()) document.title = dialog->title()->text().trimmed();
            if (!document.subtitle.isEmpty())
                document.blocks.insert(document.blocks.begin(), Paragraph{.text = document.subtitle, .small = true});
            return document;
        });
        dialog->accept();
    };
    QPushButton* button = makeButton(Text::tr("Add to report"), "addDocumentToReport", dialog, add);
    button->setAutoDefault(false);
    dialog->fields().insertWidget(0, button, 0, Qt::AlignLeft);
    dialog->askToSave(fileName, make);
    dialog->title()->setFocus();
}

void exportWithField(QWidget* parent, const QString& title, const QString& fileName, const QString& caption,
                     const std::function<Document(const QString&)>& make) {
    auto* dialog = new DocumentDialog(parent, title);
    QLineEdit* field = makeField({}, "field", Text::tr("optional"));
    field->setMaxLength(80);
    dialog->suggest(DocumentFormat::Pdf);
    dialog->fields().addLayout(makeFieldGrid({{caption, field}, {Text::tr("Title"), dialog->title()}}, 2));
    dialog->askToSave(fileName, [=] { return make(field->text()); });
    field->setFocus();
}

void exportSummaryOf(QWidget* parent, const ReportRequest& request,
                     const std::function<void(const QString&)>& keepNote) {
    auto* dialog = new DocumentDialog(parent, Text::tr("One-page summary"));
    QLineEdit* author =
        makeField(Preferences::instance().value("report/author").toString(), "author", Text::tr("optional"));
    QPlainTextEdit* note = makeNoteField(request.note);
    dialog->title()->setText(request.title);
    dialog->suggest(DocumentFormat::Pdf);
    dialog->fields().addWidget(captioned(Text::tr("Note"), note));
    dialog->fields().addLayout(makeFieldGrid({{Text::tr("Title"), dialog->title()}, {Text::tr("Author"), author}}, 2));
    QObject::connect(dialog, &QDialog::finished, note, [=] {
        if (keepNote) keepNote(note->toPlainText());
    });
    dialog->askToSave("caudal-summary", [=] {
        ReportRequest filled = request;
        filled.title = dialog->title()->text().trimmed();
        filled.author = author->text();
        filled.note = note->toPlainText();
        Preferences::instance().save("report/author", filled.author);
        return onePageReportOf(filled);
    });
    note->setFocus();
}

}  // namespace caudal
