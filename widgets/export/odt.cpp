#include "widgets/export/odt.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/zip.h"
#include "core/presentation/table_fit.h"
#include "widgets/charts/chart_export.h"
#include "widgets/export/markup.h"

namespace caudal {
namespace {

/// QTextDocumentWriter has no styles or headings, without which a writer gets no table of contents.
class OdtBuilder {
public:
    explicit OdtBuilder(const Document& document) {
        paragraph("Title", inMarkup(document.title));
        paragraph("Subtitle", inMarkup(document.subtitle));
        for (const Block& block : document.blocks) std::visit([this](const auto& part) { add(part); }, block);
    }

    QByteArray file(Paper paper) const {
        const QByteArray type = "application/vnd.oasis.opendocument.text";
        const QSizeF page = pageSizeOf(paper).size(QPageSize::Point);
        const QStringList locale = numberFormat().name().split('_');
        const QString styles = readTextFile(":/odt/styles.xml", 1_MB)
                                   .arg(locale.first(), locale.last())
                                   .arg(page.width())
                                   .arg(page.height())
                                   .arg((page.width() - textWidth()) / 2);
        std::vector<std::pair<QByteArray, QByteArray>> files{
            {"content.xml", readTextFile(":/odt/content.xml", 1_MB).arg(styles_, body_).toUtf8()},
            {"styles.xml", styles.toUtf8()}};
        files.insert(files.end(), pictures_.begin(), pictures_.end());
        QByteArray manifest =
            R"(<?xml version="1.0" encoding="UTF-8"?>)"
            R"(<manifest:manifest xmlns:manifest="urn:oasis:names:tc:opendocument:xmlns:manifest:1.0" )"
            R"(manifest:version="1.2">)";
        const auto list = [&manifest](const QByteArray& name, const QByteArray& media) {
            manifest +=
                R"(<manifest:file-entry manifest:full-path=")" + name + R"(" manifest:media-type=")" + media + R"("/>)";
        };
        list("/", type);
        for (const auto& [name, contents] : files) list(name, name.endsWith(".png") ? "image/png" : "text/xml");
        files.insert(files.begin(), {"mimetype", type});
        files.emplace_back("META-INF/manifest.xml", manifest + "</manifest:manifest>");
        return storedZip(files);
    }

private:
    /// In points.
    static double textWidth() { return widthInInches(FigureSize::Page) * 72; }
    static QString span(const QString& style, const QString& text) {
        return text.isEmpty() ? text
                              : QString(R"(<text:span text:style-name="%1">%2</text:span>)").arg(style, inMarkup(text));
    }

    void paragraph(const QString& style, const QString& markup) {
        if (!markup.isEmpty())
            body_ += QString(R"(<text:p text:style-name="%1">%2</text:p>)").arg(style, markup) + '\n';
    }

    void add(const Heading& heading) {
        const QString level = heading.level == 1 ? "1" : "2";
        body_ += QString(R"(<text:h text:style-name="%1" text:outline-level="%2">%3</text:h>)")
                     .arg("Heading" + level, level, inMarkup(heading.text));
    }

    void add(const Paragraph& words) {
        paragraph("Heading", inMarkup(words.title));
        paragraph(words.small ? "Note" : "Body",
                  paragraphMarkup(words, span("Emphasis", words.spans()[1]),
                                  R"(<text:a xlink:type="simple" xlink:href="%1">%2</text:a>)"));
        for (int line = 0; line < words.linesToFillIn; ++line) paragraph("Subtitle", QString(70, '_'));
    }

    void add(const Finding& finding) { add(Paragraph{finding.text, finding.title}); }

    void add(Chart chart) {
        const QString caption = inMarkup(std::exchange(chart.title, {}));
        const Canvas canvas = Canvas::preset(FigureSize::Page, chart);
        const QString name = QString("Pictures/figure-%1.png").arg(pictures_.size() + 1);
        pictures_.emplace_back(name.toUtf8(), chartFile(chart, ChartFormat::Png, canvas));
        // A chart of very many rows is reduced to fit a page.
        const QSizeF size = QSizeF(canvas.pixels).scaled(textWidth(), textWidth() * 1.35, Qt::KeepAspectRatio);
        paragraph("Caption", caption);
        paragraph("Body",
                  QString(R"(<draw:frame text:anchor-type="as-char" svg:width="%1pt" svg:height="%2pt">)"
                          R"(<draw:image xlink:type="simple" xlink:href="%3"/><svg:title>%4</svg:title></draw:frame>)")
                      .arg(size.width())
                      .arg(size.height())
                      .arg(name, caption));
    }

    void add(const Table& whole) {
        const Table table = whole.forPeople();
        if (table.columns.empty()) return;
        paragraph("Caption", inMarkup(table.title));
        // The reader's font is not known, so this allows for a wide one at the 9 pt of a cell.
        const auto widthOf = [](const QString& text, TableType /*type*/) {
            return 5.6 * static_cast<double>(text.size());
        };
        for (const std::vector<FittedColumn>& part : fitTable(table, {textWidth(), 6, false, widthOf}).parts)
            addPart(table, part);
    }

    void addPart(const Table& table, const std::vector<FittedColumn>& columns) {
        body_ += QString(R"(<table:table table:style-name="%1">)").arg(table.rows.size() > 15 ? "Long" : "Short");
        for (const FittedColumn& column : columns) {
            const QString name = QString("Column%1").arg(++columnCount_);
            styles_ += QString(R"(<style:style style:name="%1" style:family="table-column">)"
                               R"(<style:table-column-properties style:column-width="%2pt"/></style:style>)")
                           .arg(name)
                           .arg(column.width + 6);
            body_ += QString(R"(<table:table-column table:style-name="%1"/>)").arg(name);
        }
        const auto addRow = [&](const Row& row) {
            body_ += R"(<table:table-row table:style-name="Whole">)";
            for (const FittedColumn& column : columns) {
                const QString& text = row.cells[column.index].text;
                body_ += R"(<table:table-cell table:style-name="Ruled">)";
                paragraph(table.columns[column.index].numeric ? "Number" : "Cell",
                          row.emphasised ? span("Strong", text) : inMarkup(text));
                body_ += "</table:table-cell>";
            }
            body_ += "</table:table-row>";
        };
        Row titles{{}, true};
        for (const Column& column : table.columns) titles.cells.emplace_back(column.title);
        body_ += "<table:table-header-rows>";
        addRow(titles);
        body_ += "</table:table-header-rows>";
        for (const Row& row : table.rows) addRow(row);
        body_ += "</table:table>";
    }

    QString styles_;
    int columnCount_ = 0;
    QString body_;
    std::vector<std::pair<QByteArray, QByteArray>> pictures_;
};

}  // namespace

QByteArray documentOdt(const Document& document, Paper paper) { return OdtBuilder(document).file(paper); }

}  // namespace caudal
