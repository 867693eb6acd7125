#include "widgets/export/markup.h"

#include <QUrl>

#include "core/base/language.h"
#include "core/presentation/table_markdown.h"
#include "widgets/charts/chart_export.h"

namespace caudal {
namespace {

constexpr const char* style = R"(
body { font: 15px/1.5 Inter, system-ui, sans-serif; color: #16202e; background: #fff; max-width: 60em; margin: 2em auto; padding: 0 1em; overflow-wrap: break-word; font-feature-settings: "calt" 0 }
h1 { margin-bottom: 0; line-height: 1.2 } h1 + p { margin-top: .3em; color: #5b6677 }
h2 { margin-top: 1.8em; border-bottom: 1px solid #dfe3e8; line-height: 1.3 } h3 { margin-bottom: .3em }
table { width: 100%; border-collapse: collapse; margin: .6em 0; font-size: .92em; border: none }
th, td { border: none; border-bottom: 1px solid #dfe3e8; padding: .4em .6em } th { color: #5b6677; font-weight: 500 }
td:first-child { overflow-wrap: anywhere; min-width: 9em } td[align=right] { white-space: nowrap }
table:has(th:nth-child(10)) { font-size: .8em } table:has(th:nth-child(10)) :is(th, td) { padding: .4em }
aside { border: 1px solid #b9dbee; background: #e2f0f8; border-radius: 8px; padding: .6em 1em; margin: .6em 0; break-inside: avoid }
aside.caution { border-color: #f2d592; background: #fff5e2 } aside.problem { border-color: #f0b7b2; background: #fdecea }
aside.good { border-color: #b5dfc5; background: #e6f5ec } h1 + p + aside strong { font-size: 1.2em }
.small { font-size: .88em; color: #5b6677; margin: .3em 0 } .small strong { color: #16202e }
hr { border: none; border-bottom: 1px solid #c5ccd6; margin: 2em 0 0 }
h2, h3 { break-after: avoid } table, img { break-inside: avoid }
strong { display: block } img { width: 100%; margin: .6em 0 } .wide { overflow-x: auto }
)";

QString element(const QString& tag, const QString& text) {
    return text.isEmpty() ? QString() : QString("<%1>%2</%1>\n").arg(tag, inMarkup(text));
}

/// The escaped text, with a link in place of its web address.
QString linked(QString text, const QString& address, const QString& link) {
    const qsizetype at = address.isEmpty() ? -1 : text.lastIndexOf(address);
    return at < 0 ? text : text.replace(at, address.size(), link);
}

QString encoded(const QString& address) { return QUrl(address).toString(QUrl::FullyEncoded); }

QString paragraphHtml(const Paragraph& words) {
    return paragraphMarkup(words, element("em", words.spans()[1]).trimmed(), R"(<a href="%1">%2</a>)");
}

QString paragraphMarkdown(const Paragraph& words) {
    const auto [before, italic, after] = words.spans();
    QString text = inMarkdown(before);
    if (!italic.isEmpty())
        text += " *" + inMarkdown(italic) + '*' + (after.startsWith(' ') ? " " : "") + inMarkdown(after);
    return linked(text, inMarkdown(words.address), '<' + encoded(words.address) + '>');
}

QString dataUrl(const Chart& chart, ChartFormat format) {
    constexpr int pixels = 1200;
    // At the width of the page's column, the chart's text is then about as large as the text around it.
    constexpr double dotsPerInch = 128;
    return QString("data:image/%1;base64,").arg(format == ChartFormat::Svg ? "svg+xml" : "png") +
           chartFile(chart, format, Canvas::fitting(chart, pixels, dotsPerInch)).toBase64();
}

}  // namespace

QString inMarkup(const QString& text) { return oneLine(text).toHtmlEscaped(); }

QString paragraphMarkup(const Paragraph& words, const QString& italics, const QString& link) {
    const auto [before, italic, after] = words.spans();
    const QString address = inMarkup(words.address);
    return linked(inMarkup(before) + italics + inMarkup(after), address,
                  link.arg(inMarkup(encoded(words.address)), address));
}

QByteArray documentHtml(const Document& document) {
    QString text = QString(
                       "<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" "
                       "content=\"width=device-width\">\n")
                       .arg(codeOf(currentLanguage())) +
                   element("title", document.title) + "<style>" + style + "</style>\n</head>\n<body>\n" +
                   element("h1", document.title) + element("p", document.subtitle);
    for (const Block& block : document.blocks) {
        visitBlock(
            block, [&](const Heading& heading) { text += element(heading.level == 1 ? "h2" : "h3", heading.text); },
            [&](const Paragraph& words) {
                text += (words.small ? "<p class=\"small\">" : "<p>") + element("strong", words.title) +
                        paragraphHtml(words) + "</p>\n" + QString("<hr>\n").repeated(words.linesToFillIn);
            },
            [&](const Finding& finding) {
                constexpr std::array looks{"problem", "caution", "note", "good"};
                text += QString("<aside class=\"%1\">").arg(looks.at(static_cast<std::size_t>(finding.weight))) +
                        element("strong", finding.title) + inMarkup(finding.text) + "</aside>\n";
            },
            [&](const Table& table) {
                text += element("h3", table.title) + "<div class=\"wide\">" + html(table) + "</div>\n";
            },
            [&](const Chart& chart) {
                text +=
                    "<img alt=\"" + inMarkup(chart.title) + "\" src=\"" + dataUrl(chart, ChartFormat::Svg) + "\">\n";
            });
    }
    return (text + "</body>\n</html>\n").toUtf8();
}

QByteArray documentMarkdown(const Document& document) {
    QString text = "# " + inMarkdown(document.title) + "\n\n" + inMarkdown(document.subtitle) + "\n\n";
    QStringList pictures;
    for (const Block& block : document.blocks) {
        visitBlock(
            block,
            [&](const Heading& heading) {
                text += QString(heading.level + 1, '#') + ' ' + inMarkdown(heading.text) + "\n\n";
            },
            [&](const Paragraph& words) {
                if (!words.title.isEmpty()) text += "**" + inMarkdown(words.title) + "**\n\n";
                text += paragraphMarkdown(words) + "\n\n" + QString("---\n\n").repeated(words.linesToFillIn);
            },
            [&](const Finding& finding) {
                text += "> **" + inMarkdown(finding.title) + "**\n>\n> " + inMarkdown(finding.text) + "\n\n";
            },
            [&](const Table& table) {
                text += (table.title.isEmpty() ? QString() : "### " + inMarkdown(table.title) + "\n\n") +
                        markdownTable(table);
            },
            [&](const Chart& chart) {
                const QString name = QString("[chart-%1]").arg(pictures.size() + 1);
                text += "![" + inMarkdown(chart.title) + ']' + name + "\n\n";
                pictures << name + ": " + dataUrl(chart, ChartFormat::Png) + '\n';
            });
    }
    return (text + pictures.join(QString())).toUtf8();
}

}  // namespace caudal
