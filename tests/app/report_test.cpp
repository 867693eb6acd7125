#include <QRegularExpression>
#include <QSysInfo>
#include <QXmlStreamReader>

#include <pwd.h>

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/features/report/report_writer.h"
#include "core/library/library.h"
#include "core/model/run_file.h"
#include "core/platform/sys_path.h"
#include "core/presentation/warning_words.h"
#include "tests/support/program.h"
#include "tests/support/testing.h"
#include "widgets/charts/chart_export.h"
#include "widgets/export/pdf_pages.h"

using namespace caudal;

class ReportTest : public QObject {
    Q_OBJECT

    Sandbox sandbox_;

    QByteArray reportAs(const QString& format, const QStringList& files) {
        const Finished done = caudalWith(QStringList{"report", "-o", sandbox_.path("report." + format)} + files);
        return done.status == 0 ? contentsOf(sandbox_.path("report." + format)) : QByteArray();
    }

    /// The text of each page, as a reader would copy it.
    static QStringList pagesOf(const QByteArray& pdf) {
        QProcess reader;
        reader.start("pdftotext", {"-raw", "-enc", "UTF-8", "-", "-"});
        reader.write(pdf);
        reader.closeWriteChannel();
        if (!reader.waitForFinished()) qWarning("pdftotext did not run: install poppler-utils");
        QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).split('\f');
        pages.removeLast();
        return pages;
    }

    static ReportRequest drives(int count, const QString& name = "Drive ") {
        ReportRequest request;
        for (int i = 1; i <= count; ++i) request.runs.push_back(quickRun(name + QString::number(i), 400_MBps * i));
        return request;
    }

    QStringList filesOf(const ReportRequest& request) {
        QStringList files;
        for (const Run& run : request.runs) {
            files << sandbox_.path(QString("run-%1.json").arg(files.size()));
            writeRunFile(files.back(), run);
        }
        return files;
    }

private slots:
    void pdfTextSurvivesCopying() {
        const QStringList labels{"A-1: 2+3=5 ±6% ×2", "3,8×", "2026-12-26 16:39", "(OFFICE) -> 3x4"};
        Chart chart{.title = labels.join(' '), .x = linearAxis({}, 1)};
        Document document;
        for (const QString& label : labels) document.add(Paragraph{label});
        chart.bars.push_back({"Drive", 1, "1"});
        for (const QByteArray& pdf : {documentPdf(document, Paper::A4), documentPdf({.blocks = {chart}}, Paper::A4),
                                      chartFile(chart, ChartFormat::Pdf, Canvas::fitting(chart))}) {
            const QString text = pagesOf(pdf).join(' ').simplified();
            for (const QString& label : labels) QVERIFY2(text.contains(label), qPrintable(text));
        }
    }

    void aComparisonOpensWithOneConclusionTableAndChart() {
        ReportRequest request = drives(6);
        request.needs.use = Use::Datasets;
        const Document report = reportOf(request);
        QCOMPARE(std::get<Finding>(report.blocks[0]).title, "Drive 6 is the fastest");
        QCOMPARE(std::get<Paragraph>(report.blocks[1]).text, "Use: Datasets and AI");
        QCOMPARE(std::get<Table>(report.blocks[2]).rows.size(), 6U);
        QVERIFY(std::get<Paragraph>(report.blocks[3]).text.endsWith("Typical of its kind"));
        QCOMPARE(spaced(std::get<Chart>(report.blocks[4]).title), "Figure 1. Time to load 100 GB");
        int findings = 0;
        int figures = 0;
        QString heading;
        QSet<QString> charted;
        for (const Block& block : report.blocks) {
            if (std::holds_alternative<Finding>(block)) ++findings;
            if (const auto* next = std::get_if<Heading>(&block)) heading = next->text;
            if (const auto* chart = std::get_if<Chart>(&block)) {
                QVERIFY(chart->title.startsWith(QString("Figure %1. ").arg(++figures)));
                charted << heading;
            }
        }
        QCOMPARE(findings, 1);
        for (const Run& run : drives(6).runs) QVERIFY2(charted.contains(run.label), qPrintable(run.label));
    }

    void equalDrivesHaveNoWinner() {
        const Document report = reportOf({{quickRun("A", 500_MBps), quickRun("B", 500_MBps)}});
        QCOMPARE(std::get<Finding>(report.blocks[0]).title, "A and B are about equally fast");
    }

    void aSharedCaveatIsSaidOnce() {
        ReportRequest request = drives(3);
        for (Run& run : request.runs) run.tests.front().warnings.push_back(Warning::Busy);
        const QString text = plainText(reportOf(request)).simplified();
        QCOMPARE(text.count(explain(Warning::Busy).text), 1);
        QVERIFY(text.contains("* " + warningTag(Warning::Busy)));
    }

    void sectionsAuthorAndNoteAreChosen() {
        const QStringList files{"catalogue:samsung-870-evo", fixture("reports/crystal-9.txt")};
        const QByteArray text = reportAs("md", files + QStringList{"--sections", "Table, references", "--author",
                                                                   "Ana <i>", "--note", "For the lab"});
        for (const char* part :
             {"Ana \\<i\\>", "For the lab", "| Drive |", "## References", "Table 1. ", "KitGuru (n.d.)"})
            QVERIFY2(text.contains(part), part);
        for (const char* part : {"fastest", "## Method", "## Caveats"}) QVERIFY2(!text.contains(part), part);
        const Finished wrong =
            caudalWith(QStringList{"report", "-o", sandbox_.path("x.md"), "--sections", "tabel"} + files);
        QCOMPARE(wrong.status, 2);
        QVERIFY(wrong.err.contains("tabel") && wrong.err.contains("conclusion"));
    }

    void aShortTableKeepsToOnePageWithItsHeading() {
        for (int lines = 30; lines < 48; ++lines) {
            Document document;
            for (int i = 0; i < lines; ++i) document.add(Paragraph{"Line"});
            document.add(Heading{"Heading"});
            Table table{{}, {textColumn("Name")}, {}};
            table.rows.assign(8, {{"Row"}});
            document.add(table);
            const QStringList pages = pagesOf(documentPdf(document, Paper::A4));
            QCOMPARE(pages.filter("Heading").size(), 1);
            QCOMPARE(pages.filter("Heading").front().count("Row"), 8);
        }
    }

    void aSubheadingAndItsTextKeepToTheirTable() {
        for (int lines = 28; lines < 44; lines += 2) {
            Document document{.blocks = std::vector<Block>(lines, Paragraph{"Line"})};
            document.add(Heading{"Heading", 2});
            document.add(Paragraph{"Introduction"});
            document.add(Table{{}, {textColumn("Name")}, std::vector<Row>(8, {{"Row"}})});
            QCOMPARE(pagesOf(documentPdf(document, Paper::A4)).filter("Heading").join(' ').count("Row"), 8);
        }
    }

    void twoRunsOfADriveShareItsSlowdownAndItsPeakChart() {
        const QByteArray text =
            reportAs("md", {fixture("format-1/quick.caudal.json"), fixture("format-1/sustained.caudal.json")});
        QCOMPARE(text.count("slows down in a long"), 1);
        QCOMPARE(text.count("A long write delivers"), 1);
    }

    void aDatasheetIsCitedInTheStyleAskedFor() {
        const QStringList files{"catalogue:samsung-990-pro", "catalogue:samsung-870-evo"};
        const QString text = reportAs("md", files);
        QVERIFY2(text.contains("KitGuru (n.d.") && text.contains("KitGuru. (n.d."), qPrintable(text.left(6000)));
        QVERIFY(text.section("## References", 1).contains("840"));
        QCOMPARE(text.count("An AI model gathered"), 1);
        QVERIFY(text.contains("Samsung 990 PRO 2 TB is the fastest"));
        const QByteArray abnt = reportAs("html", files + QStringList{"--style", "ABNT", "--lang", "pt"});
        QVERIFY(abnt.contains("KITGURU. <em>") && abnt.contains("Disponível em: <a href=\"https://"));
        QCOMPARE(reportAs("bib", files).count("@misc{"), text.section("## References", 1).count(" <http"));
    }

    void aLongParagraphCarriesOnOverThePages() {
        const Document document{.blocks = {Paragraph{QString("Some words. ").repeated(1500) + "Last."}}};
        const QStringList pages = pagesOf(documentPdf(document, Paper::A4));
        QVERIFY(pages.size() > 1 && pages.back().contains("Last."));
        QCOMPARE(pages.join(' ').count("words."), 1500);
    }

    void anOdtHasHeadingsAndCaptionsAndItsCharts() {
        QVERIFY(!reportAs("odt", filesOf(drives(2, "<text:p>&\x01 %1 "))).isEmpty());
        // A file's type is told from these bytes.
        QCOMPARE(contentsOf(sandbox_.path("report.odt")).mid(30, 47),
                 "mimetypeapplication/vnd.oasis.opendocument.text");
        QString text;
        int pictures = 0;
        readZip(sandbox_.path("report.odt"), {10_MB, 50_MB, 100}, [&](const QString& name, const QByteArray& contents) {
            pictures += name.startsWith("Pictures/") ? 1 : 0;
            if (name == "content.xml") QVERIFY(contents.contains(R"(text:outline-level="1">References</text:h>)"));
            QXmlStreamReader xml(contents);
            if (name == "content.xml" && xml.readNextStartElement())
                text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
        });
        QVERIFY(text.contains("Table 1. Main figures") && text.contains("<text:p>&") && text.contains("References"));
        QVERIFY(pictures > 0 && text.contains(QString("Figure %1. ").arg(pictures)));
    }

    void aSummaryIsOnePage() {
        for (const int count : {1, mostDrivesOnOnePage}) {
            ReportRequest request = drives(count, QString("Samsung SSD 990 PRO with Heatsink ").repeated(3));
            request.note = QString("Measured in the laboratory on an idle machine. ").repeated(15) + "End.";
            for (Run& run : request.runs) {
                run.tests.front().warnings.push_back(Warning::Busy);
                request.prices[run.id] = {1299, "BRL"};
            }
            for (const Language language : {Language::English, Language::Spanish, Language::Portuguese}) {
                const ScopedLanguage scope(language);
                for (const Paper paper : {Paper::A4, Paper::Letter}) {
                    const QStringList pages = pagesOf(documentPdf(onePageReportOf(request), paper));
                    QCOMPARE(pages.size(), 1);
                    QVERIFY(pages[0].contains("End.") && pages[0].contains(Text::tr("Caveats")));
                }
            }
        }
    }

    void whatCannotFitOnePageIsRefused() {
        const Finished nine =
            caudalWith(QStringList{"report", "-o", sandbox_.path("nine.pdf"), "--summary"} + filesOf(drives(9)));
        QCOMPARE(nine.status, 2);
        QVERIFY(nine.err.contains("room for 8 drives"));
        QVERIFY(!QFile::exists(sandbox_.path("nine.pdf")));
        const Document tall{.blocks = std::vector<Block>(100, Paragraph{"Line"}), .onePage = true};
        QVERIFY_THROWS_EXCEPTION(Failure, documentPdf(tall, Paper::A4));
    }

    void importingTwiceKeepsOneRunAndItsName() {
        const QString file = fixture("reports/crystal-9.txt");
        QVERIFY(caudalWith({"import", file, "--label", "Review", "--json"}).json()["runs"][0]["basis"] == "imported");
        QVERIFY(caudalWith({"import", "-", "--json"}, contentsOf(file)).json()["runs"][0]["label"] == "Review");
        QCOMPARE(Library().load().runs.size(), 1U);
    }

    void compareGivesCodesBesideWords() {
        const Json json = caudalWith({"compare", fixture("reports/crystal-9.txt"), "catalogue:samsung-870-evo",
                                      "--price", "-", "--price", "80 €", "--json", "--lang", "es"})
                              .json();
        const Json& reads = json["figures"][0];
        QVERIFY(reads["id"] == "large-read");
        QVERIFY(reads["verdict"]["code"] == "faster");
        QVERIFY(reads["differences"][0] == "rated");
        QCOMPARE(reads["verdict"]["ratio"].get<double>(), 7012.4 / 560);
        QVERIFY(json["runs"][1]["price_per_tb"]["amount"] == 80);
        QVERIFY(json["runs"][0]["price"].is_null());
    }

    void aLabelStaysTextInEveryFormat() {
        const QStringList files{sandbox_.path("a.json"), sandbox_.path("b.json")};
        writeRunFile(files[0], quickRun("<b>&\"=1+1|", 900_MBps));
        writeRunFile(files[1], quickRun("=1+1", 300_MBps));
        const QByteArray page = reportAs("html", files);
        QVERIFY(page.contains("&lt;b&gt;&amp;&quot;=1+1|"));
        QVERIFY(!page.contains("<b>"));
        QVERIFY(!page.contains("src=\"http"));
        const QByteArray markdown = reportAs("md", files);
        QVERIFY(markdown.contains("| **\\<b\\>\\&\"=1+1\\|** |"));
        QVERIFY(!markdown.contains("<b>"));
        const QByteArray table = reportAs("csv", files);
        QVERIFY(table.contains("\n'=1+1,"));
        QVERIFY(table.contains("\n\"<b>&\"\"=1+1|\","));
        QVERIFY(reportAs("pdf", files).contains("/MediaBox [0 0 595"));
        QVERIFY(reportAs("pdf", files + QStringList{"--paper", "Letter"}).contains("/MediaBox [0 0 612"));
    }

    void aRunAndItsExportsNameNobody() {
        const QString run = sandbox_.path("run.json");
        QCOMPARE(caudalWith({"test", sandbox_.folder("private-folder"), "--pattern", "seq-read", "--size", "8MiB",
                             "--seconds", "0.1", "--no-save", "-o", run})
                     .status,
                 0);
        QStringList secrets{"private-folder", QSysInfo::machineHostName(), getpwuid(getuid())->pw_name};
        for (const SysPath& disk : SysPath("/sys/block").children())
            secrets << (disk / "serial").text() << (disk / "device/serial").text();
        secrets.removeAll(QString());
        for (QString text : {contentsOf(run), reportAs("html", {run}), reportAs("md", {run}), reportAs("csv", {run})}) {
            QVERIFY(!text.isEmpty());
            text.remove(QRegularExpression("base64,[^\"\\s]*"));
            for (const QString& secret : secrets)
                QVERIFY2(!text.contains(QRegularExpression("\\b" + QRegularExpression::escape(secret) + "\\b")),
                         qPrintable(secret));
        }
    }
};

CAUDAL_TEST(ReportTest)
#include "report_test.moc"
