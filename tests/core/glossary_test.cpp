#include "core/base/language.h"
#include "core/base/text.h"
#include "core/presentation/glossary.h"
#include "tests/support/testing.h"

using namespace caudal;

class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void aCaptionExplainsTheSameTermInEveryLanguage_data() {
        QTest::addColumn<QString>("term");
        QTest::newRow("Read latency") << "Latency";
        QTest::newRow("Random read, IOPS") << "Random read";
        QTest::newRow("Endurance (TBW)") << "TBW";
        QTest::newRow("Rated DWPD") << "DWPD";
        QTest::newRow("Checkpoint interval") << "checkpoint";
        QTest::newRow("Epochs within budget") << "epoch";
        QTest::newRow("GPU-hours lost waiting") << "GPU-hours";
        QTest::newRow("Dataset size") << "dataset";
        QTest::newRow("Resolution (DPI)") << "resolution";
        QTest::newRow("Source") << "source";
    }

    void aCaptionExplainsTheSameTermInEveryLanguage() {
        QFETCH(QString, term);
        const char* caption = QTest::currentDataTag();
        const QString help = termHelp(caption);
        QVERIFY2(help.left(20).contains(term), qPrintable(help));
        for (const Language language : {Language::Spanish, Language::Portuguese}) {
            const ScopedLanguage scope(language);
            QCOMPARE(termHelp(Text::tr(caption)), Text::tr(help.toUtf8().constData()));
        }
    }

    void anOrdinaryCaptionHasNoTooltip() { QCOMPARE(termHelp("Price"), QString()); }
};

CAUDAL_TEST(GlossaryTest)
#include "glossary_test.moc"
