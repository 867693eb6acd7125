#include "widgets/export/odt.h"

#include <QUrl>

#include <numeric>

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/zip.h"
#include "core/presentation/table_text.h"
#include "widgets/charts/chart_export.h"

namespace caudal {
namespace {

/// QTextDocumentWriter has no styles or headings, without which a writer gets no table of contents.
class OdtBuilder {
public:
    explicit OdtBuilder(const Document& document) {
        paragraph("Title", escaped(document.title));
        paragraph("Subtitle", escaped(document.subtitle));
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
    static QString escaped(const QString& text) { return oneLine(text).toHtmlEscaped(); }
    static QString span(const QString& style, const QString& text) {
        return text.isEmpty() ? text
                              : QString(R"(<text:span text:style-name="%1">%2</text:span>)").arg(style, escaped(text));
    }

    void paragraph(const QString& style, const QString& markup) {
        if (!markup.isEmpty())
            body_ += QString(R"(<text:p text:style-name="%1">%2</text:p>)").arg(style, markup) + '\n';
    }

    /// Returns the name of a new style.
    QString addStyle(const QString& attributes, const QString& properties) {
        QString name = QString("S%1").arg(++styleCount_);
        styles_ += QString(R"(<style:style style:name="%1" %2>%3</style:style>)").arg(name, attributes, properties);
        return name;
    }

    void add(const Heading& heading) {
        const QString level = heading.level == 1 ? "1" : "2";
        body_ += QString(R"(<text:h text:style-name="%1" text:outline-level="%2">%3</text:h>)")
                     .arg("Heading" + level, level, escaped(heading.text));
    }

    void add(const Paragraph& words) {
        paragraph("Heading", escaped(words.title));
        const auto [before, italic, after] = words.spans();
        QString markup = escaped(before) + span("Emphasis", italic) + escaped(after);
        const QString address = escaped(words.address);
        if (const qsizetype at = address.isEmpty() ? -1 : markup.lastIndexOf(address); at >= 0)
            markup.replace(at, address.size(),
                           QString(R"(<text:a xlink:type="simple" xlink:href="%1">%2</text:a>)")
                               .arg(escaped(QUrl(words.address).toString(QUrl::FullyEncoded)), address));
        paragraph(words.small ? "Note" : "Body", markup);
        for (int line = 0; line < words.linesToFillIn; ++line) paragraph("Subtitle", QString(70, '_'));
    }

    void add(const Finding& finding) { add(Paragraph{finding.text, finding.title}); }

    void add(Chart chart) {
        const QString caption = escaped(std::exchange(chart.title, {}));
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

    /// Each column's width in characters: that of its longest word, or else of its longest cell.
    static std::vector<double> lengthsIn(const Table& table, bool ofWords) {
        std::vector<double> lengths;
        for (std::size_t i = 0; i < table.columns.size(); ++i) {
            QStringList cells{table.columns[i].title};
            for (const Row& row : table.rows) cells << row.cells[i].text;
            const QStringList texts = ofWords ? cells.join(' ').split(' ') : cells;
            lengths.push_back(1.5 + static_cast<double>(std::ranges::max(texts, {}, &QString::size).size()));
        }
        return lengths;
    }

    /// Gives every column room for its longest word, and returns the size of type at which they all have it.
    double addColumns(const Table& table) {
        constexpr double characterInEms = 0.62;
        const std::vector<double> least = lengthsIn(table, true);
        const std::vector<double> most = lengthsIn(table, false);
        const double needed = std::reduce(least.begin(), least.end());
        const double points = std::clamp(std::floor(2 * textWidth() / needed / characterInEms) / 2, 7.0, roomyPoints);
        const double character = std::min(points * characterInEms, textWidth() / needed);
        const double spare = (textWidth() - character * needed) / std::reduce(most.begin(), most.end());
        for (std::size_t i = 0; i < least.size(); ++i) {
            const QString width = QString(R"(<style:table-column-properties style:column-width="%1pt"/>)")
                                      .arg(character * least[i] + spare * most[i]);
            body_ += QString(R"(<table:table-column table:style-name="%1"/>)")
                         .arg(addStyle(R"(style:family="table-column")", width));
        }
        return points;
    }

    void add(const Table& whole) {
        const Table table = whole.forPeople();
        if (table.columns.empty()) return;
        paragraph("Caption", escaped(table.title));
        body_ += R"(<table:table table:style-name="Grid">)";
        const double points = addColumns(table);
        const auto aligned = [&](const char* side) {
            return addStyle(R"(style:family="paragraph" style:parent-style-name="Cell")",
                            QString(R"(<style:paragraph-properties fo:text-align="%1"/>)"
                                    R"(<style:text-properties fo:font-size="%2pt"/>)")
                                .arg(side)
                                .arg(points));
        };
        const QString ofWords = aligned("start");
        const QString ofNumbers = aligned("end");
        const auto addRow = [&](const Row& row) {
            body_ += R"(<table:table-row table:style-name="Whole">)";
            for (std::size_t i = 0; i < table.columns.size(); ++i) {
                const QString& text = row.cells[i].text;
                body_ += R"(<table:table-cell table:style-name="Ruled">)";
                // Bold type is wider.
                paragraph(table.columns[i].numeric ? ofNumbers : ofWords,
                          row.emphasised && points == roomyPoints ? span("Strong", text) : escaped(text));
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

    static constexpr double roomyPoints = 9;

    QString styles_;
    int styleCount_ = 0;
    QString body_;
    std::vector<std::pair<QByteArray, QByteArray>> pictures_;
};

}  // namespace

QByteArray documentOdt(const Document& document, Paper paper) { return OdtBuilder(document).file(paper); }

}  // namespace caudal
