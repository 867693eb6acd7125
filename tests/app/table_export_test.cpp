#include <QImage>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTextDocument>
#include <QXmlStreamReader>

#include "core/base/files.h"
#include "core/base/format.h"
#include "core/base/language.h"
#include "core/presentation/table_fit.h"
#include "core/presentation/table_latex.h"
#include "core/presentation/table_markdown.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"

using namespace caudal;

class TableExportTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;
    const QStringList drives_{fixture("reports/crystal-9.txt"), "catalogue:samsung-870-evo"};
    const QStringList labels_{"A-1: 2+3=5 ±6% ×2", "\\input{x}",     "&_#$~^<>|",         "[1] first",     "*starred*",
                              "12 µs, ação, año",  "a--b \"c\" `d`", "固态 Čech 🙂", QString(90, 'W')};

    QString tableAs(const QString& format, const QStringList& arguments) {
        const QString path = sandbox_.path("table." + format);
        const Finished done = caudalWith(QStringList{"table", "-o", path} + arguments);
        return done.status == 0 ? spaced(contentsOf(path)) : QString(done.err);
    }

    /// Every line of text in the picture.
    QStringList drawn(const QStringList& arguments) {
        QStringList lines;
        QXmlStreamReader svg(tableAs("svg", arguments));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                lines << svg.readElementText();
        }
        return lines;
    }

    Chart labelled() const {
        Chart chart;
        chart.title = chart.footnote = labels_.mid(0, 4).join(' ');
        chart.table.columns = {textColumn("[Drive]"), numberColumn("*Rate")};
        for (const QString& label : labels_) chart.table.rows.push_back({{label, "1\u202f360"}});
        return chart;
    }

private slots:
    void everyFormatHoldsTheLoadTimes() {
        const QStringList arguments{"load-time", "catalogue:samsung-870-evo", "--dataset", "56GB"};
        QVERIFY(tableAs("md", arguments).contains("| **1 min 40 s** | **560 MB/s** |"));
        QVERIFY(tableAs("tex", arguments).contains("\\textbf{1~min~40~s} & \\textbf{560~MB/s}"));
        QVERIFY(tableAs("csv", arguments).contains(",100,560,"));
        QVERIFY(drawn(arguments).contains("1 min 40 s"));
        QVERIFY(tableAs("pdf", arguments).startsWith("%PDF"));
        tableAs("png", arguments + QStringList{"--size", "column"});
        const QImage image(sandbox_.path("table.png"));
        QCOMPARE_WITHIN(1.0 * image.width() / image.dotsPerMeterX(), 0.085, 0.01);
    }

    void theTitleCanBeReplacedOrLeftOff() {
        QVERIFY(tableAs("tex", {"load-time", "--title", "50% off"}).contains("\\caption{50\\% off}"));
        const QString bare = tableAs("tex", {"load-time", "--no-title"});
        QVERIFY(bare.contains("\\toprule") && !bare.contains("\\caption"));
        QVERIFY(tableAs("md", {"load-time", "--no-title"}).startsWith("| Drive |"));
    }

    void columnsAreChosenByNumberOrByHeading() {
        for (const char* list : {"2,1", "load-time,drive", " Tiempo de carga , UNIDAD,", "2,1,2"}) {
            QVERIFY2(tableAs("md", {"load-time", "--lang", "es", "--no-title", "--columns", list})
                         .startsWith("| Tiempo de carga | Unidad |\n"),
                     list);
        }
        for (const char* list : {"", "0", "9", "-1", "drive,speed"}) {
            const Finished done = caudalWith({"table", "load-time", "-o", sandbox_.path("no.md"), "--columns", list});
            QCOMPARE(done.status, 2);
            QVERIFY2(done.err.contains("sequential-read"), done.err);
        }
        QVERIFY(!QFile::exists(sandbox_.path("no.md")));
    }

    void aComparisonHasItsPrices() {
        const QStringList priced = QStringList{"compare"} + drives_ + QStringList{"--price", "-", "--price", "80EUR"};
        QVERIFY(tableAs("csv", priced + QStringList{"--neutral", "--columns", "sequential-read,price"})
                    .endsWith("7012.4,\n560,80\n"));
        QVERIFY(tableAs("md", {"compare", drives_.front()}).contains("two or more"));
        QVERIFY(tableAs("md", {"load-time", "--price", "80EUR"}).contains("--price"));
    }

    void aNarrowFigureDropsOnlyColumnsThatNobodyChose() {
        const QStringList narrow = QStringList{"compare", "--size", "column"} + drives_;
        const QString dropped = drawn(narrow).join(' ');
        QVERIFY(dropped.contains("560 MB/s") && dropped.contains("Imported") && !dropped.contains("Capacity"));
        QVERIFY(drawn(narrow + QStringList{"--columns", "1,2,3,4,5,6,7,8,capacity"}).contains("Capacity"));
    }

    void anyTableFitsItsRoomAndLosesNoChosenColumn() {
        QRandomGenerator random(13);
        const auto words = [&random] { return (QString(random.bounded(30), 'x') + ' ').repeated(random.bounded(4)); };
        for (int round = 0; round < 300; ++round) {
            Table table{{}, {}, std::vector<Row>(3), random.bounded(2) == 1};
            for (int i = random.bounded(12); i >= 0; --i) {
                table.columns.push_back({words(), random.bounded(2) == 1});
                for (Row& row : table.rows) row.cells.emplace_back(words());
            }
            const TableRoom room{20 + random.bounded(100.0), 2, random.bounded(2) == 1,
                                 [](const QString& text, TableType) { return static_cast<double>(text.size()); }};
            const TableFit fit = fitTable(table, room);
            std::size_t shown = 1 + fit.folded.size();
            for (const std::vector<FittedColumn>& part : fit.parts) {
                double width = -room.gap;
                for (const FittedColumn& column : part) width += column.width + room.gap;
                QVERIFY(width <= room.width + 1e-6);
                QCOMPARE(part.front().index, 0U);
                shown += part.size() - 1;
            }
            QCOMPARE(shown + static_cast<std::size_t>(fit.leftOut.size()), table.columns.size());
            if (table.columnsChosen || !room.narrow) QVERIFY(fit.leftOut.isEmpty());
            if (!room.narrow) QVERIFY(fit.folded.empty());
        }
    }

    void aLabelStaysTextInMarkdown() {
        QTextDocument document;
        document.setMarkdown(markdownFigure(labelled()));
        const QStringList cells = document.toPlainText().split('\n');
        for (const QString& label : labels_) QVERIFY2(cells.contains(label), qPrintable(label));
    }

    void aLabelStaysTextInLatex() {
        QCOMPARE(inLatex("\\input{x}"), "\\textbackslash{}input\\{x\\}");
        QCOMPARE(inLatex("[a]* 5% $&#_\n--"), "{[}a{]}{*} 5\\% \\$\\&\\#\\_ -{}-");
        QCOMPARE(inLatex("an\u0303o Č 1\u202f000\u00a0µs"), "año \\v{C} 1\\,000~µs");
    }

    void latexCompilesAndFitsThePage() {
        if (QStandardPaths::findExecutable("pdflatex").isEmpty()) QSKIP("pdflatex is not installed.");
        QString body = latexFigure(labelled(), 450);
        for (const char* language : {"en", "es", "pt"}) {
            for (const char* name : {"load-time", "compare"}) {
                QVERIFY(tableAs("tex", QStringList{name, "--lang", language} + drives_).contains("\\bottomrule"));
                body += contentsOf(sandbox_.path("table.tex"));
            }
        }
        writeFile(sandbox_.path("paper.tex"),
                  ("\\documentclass{article}\\usepackage{booktabs}\\begin{document}\n" + body + "\\end{document}\n")
                      .toUtf8());
        QProcess latex;
        latex.setWorkingDirectory(sandbox_.path());
        latex.start("pdflatex", {"-interaction=nonstopmode", "-draftmode", "paper.tex"});
        QVERIFY(latex.waitForFinished(120'000));
        const QByteArray log = latex.readAllStandardOutput();
        QVERIFY2(latex.exitCode() == 0 && !log.contains("Overfull") && !log.contains("too large"), log.right(900));
    }

    void digitsAreGroupedAtEveryMagnitude() {
        const QStringList english{
            "136",         "1,360",         "13,600",         "136,000",         "1,360,000",        "13,600,000",
            "136,000,000", "1,360,000,000", "13,600,000,000", "136,000,000,000", "1,360,000,000,000"};
        for (const auto& [code, language] :
             {std::pair{"en_US", Language::English}, {"es_ES", Language::Spanish}, {"pt_BR", Language::Portuguese}}) {
            const ScopedLanguage scope(language, QLocale(code));
            std::int64_t count = 136;
            for (QString expected : english) {
                if (language != Language::English) expected.replace(',', '.');
                if (language == Language::Spanish && count == 1360) expected = "1360";
                QCOMPARE(formatCount(count), expected);
                QCOMPARE(formatCount(-count), '-' + expected);
                QCOMPARE(formatNumber(static_cast<double>(count)), expected);
                count *= 10;
            }
        }
    }
};

CAUDAL_TEST(TableExportTest)
#include "table_export_test.moc"
