#include "core/base/format.h"
#include "core/base/language.h"
#include "core/base/parse.h"
#include "core/engine/random.h"
#include "tests/support/testing.h"

using namespace caudal;

class UnitsTest : public QObject {
    Q_OBJECT
    Sandbox sandbox_;

private slots:
    void cleanup() { setLanguage(Language::English); }

    void readsSizesAsPeopleTypeThem() {
        for (const char* text : {"1.5TB", "1,5 tb", " 1500 Gb ", "1.50TB", "1500000000000B", "1,5\u00a0TB"})
            QCOMPARE(parseSize(text), 1500_GB);
        QCOMPARE(parseSize("4KiB"), 4096_B);
        QCOMPARE(parseSize(".5mib"), 512_KiB);
        QCOMPARE(parseRate("550 mb/S"), 550_MBps);
        QCOMPARE(parseDuration("30min"), Seconds(1800));
        QCOMPARE(parseDuration("1,5 H"), Seconds(5400));
        QCOMPARE(parsePercent("70 %"), 0.7);
    }

    void refusesWhatIsNotASize() {
        for (const char* text :
             {"", "100", "GB", "-1GB", "0GB", "1e3GB", "1.2.3GB", "4k", "nanGB", "9999999PB", "1GB/s"}) {
            const Thrown failure = failureOf([&] { parseSize(text); });
            QVERIFY2(failure.code == "usage", text);
            QVERIFY2(failure.message.contains(text), text);
        }
    }

    void callsThreeDecimalsAmbiguous() {
        for (const char* text : {"1.500GB", "1,500 GB"})
            QVERIFY(failureOf([&] { parseSize(text); }).message.contains("ambiguous"));
        QCOMPARE(parseSize("0.125TB"), 125_GB);
        QCOMPARE(parseSize("0.125 TB", QLocale("pt_BR")), 125_GB);
        QCOMPARE(parseSize("1024.125MB"), 1_B * 1'024'125'000);
    }

    void fieldsFollowTheLocale() {
        QCOMPARE(parseSize("1.500 GB", QLocale("pt_BR")), 1500_GB);
        QCOMPARE(parseSize("1,500 GB", QLocale("es_MX")), 1500_GB);
        QCOMPARE(parseSize("1,5 TB", QLocale("es_AR")), 1500_GB);
        // A foreign decimal mark that cannot be a thousands separator still means what it says.
        QCOMPARE(parseSize("1.5 TB", QLocale("es_AR")), 1500_GB);
        QCOMPARE(parseSize("1,5 TB", QLocale("en_US")), 1500_GB);
    }

    void spanishGroupsEveryMagnitude() {
        const ScopedLanguage spanish(Language::Spanish);
        QCOMPARE(formatNumber(1400), "1400");
        QCOMPARE(formatNumber(14'000), "14.000");
        QCOMPARE(formatNumber(1'400'000), "1.400.000");
        QCOMPARE(formatCount(1'234'567'890), "1.234.567.890");
        QCOMPARE(parseNumber("1.400.000", numberFormat()), 1.4e6);
    }

    void whatIsShownReadsBack() {
        Random random(7);
        for (const char* name : {"en_US", "es_AR", "es_MX", "pt_BR", "pt_PT"}) {
            const ScopedLanguage region(Language::English, QLocale(name));
            for (int i = 0; i < 500; ++i) {
                const Bytes size = (1_B).scaled(std::pow(10, random.fraction() * 16));
                QCOMPARE_WITHIN(parseSize(formatSize(size), numberFormat()), size, 0.005);
                QCOMPARE(parseSize(formatExactSize(size), numberFormat()), size);
            }
        }
    }

    void arbitraryTextIsASizeOrAnError() {
        Random random(11);
        const QString alphabet = "0123456789.,+- eEGgBbiKk/s";
        for (int i = 0; i < 5000; ++i) {
            QString text;
            for (auto length = random.below(9); length > 0; --length) text += alphabet[random.below(alphabet.size())];
            Bytes size = 1_B;
            const Thrown failure = failureOf([&] { size = parseSize(text); });
            QVERIFY2(size > 0_B, qPrintable(text));
            QVERIFY2(failure.code == "usage" || failure.code == "none", qPrintable(text));
        }
    }

    void writesThreeSignificantDigits() {
        QCOMPARE(spaced(formatRate(3456_MBps)), "3,460 MB/s");
        QCOMPARE(spaced(formatSize(Bytes{999'600'000})), "1 GB");
        QCOMPARE(spaced(formatLatency(68us)), "68 µs");
        QCOMPARE(spaced(formatDuration(Seconds(181.8))), "3 min 2 s");
        QCOMPARE(spaced(formatDuration(Seconds(59.99))), "1 min");
        QCOMPARE(spaced(formatDuration(Seconds(6667))), "1 h 51 min");
    }

    void keepsTheRegionsNumberFormat() {
        QCOMPARE(numberFormatFor(Language::Spanish, QLocale("es_MX")).toString(1234.5, 'f', 1), "1,234.5");
        QCOMPARE(numberFormatFor(Language::English, QLocale("es_AR")).toString(1234.5, 'f', 1), "1,234.5");
        QCOMPARE(numberFormatFor(Language::Spanish, QLocale("en_US")).toString(12345.5, 'f', 1), "12.345,5");
        QCOMPARE(numberFormatFor(Language::Portuguese, QLocale::c()).toString(1234.5, 'f', 1), "1.234,5");
        QCOMPARE(languageFor(QLocale("pt_PT")), Language::Portuguese);
        QCOMPARE(languageFor(QLocale("de_DE")), Language::English);
    }
};

CAUDAL_TEST(UnitsTest)
#include "units_test.moc"
