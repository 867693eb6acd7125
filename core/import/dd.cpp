// dd, from GNU in any language, BusyBox, BSD or macOS. Only its command says what it did.
#include <QHash>

#include <cmath>
#include <deque>

#include "core/base/text.h"
#include "core/import/importer.h"

namespace caudal {
namespace {

using DdOperands = QHash<QString, QString>;

/// The dd commands on a line.
std::deque<DdOperands> ddCommandsOn(const QString& line) {
    static const QRegularExpression command = anyCase(R"(\bg?dd(?:\.exe)? (?=[a-z]{2,6}=)([^;|&]*+))");
    static const QRegularExpression operand = anyCase(R"re(\b([a-z]{2,6})=("[^"]*+"|'[^']*+'|[^\s"')]++))re");
    std::deque<DdOperands> commands;
    for (const QRegularExpressionMatch& match : command.globalMatch(line)) {
        DdOperands& operands = commands.emplace_back();
        for (const QRegularExpressionMatch& pair : operand.globalMatch(match.captured(1).toLower())) {
            QString& value = operands[pair.captured(1)];
            const bool list = pair.captured(1).endsWith("flag") || pair.captured(1) == "conv";
            value = (list ? value + ',' : QString()) + pair.captured(2).remove('"').remove('\'');
        }
    }
    return commands;
}

struct DdResult {
    double bytes = 0;
    Seconds time{};
    double records = 0;  ///< Zero if some were partial, or the count was left out.
    bool final = false;  ///< Whether it followed the count of records, as a line of progress does not.
    int line = 0;
    bool wholeSeconds = false;  ///< As only a line of progress has.
};

std::optional<DdResult> ddResultOn(const ReportLine& line) {
    // "2147483648 bytes (2.1 GB, 2.0 GiB) copied, 5.12 s, 419 MB/s": the words differ by language, but not the order.
    static const QRegularExpression gnu =
        anyCase(R"((?<![\d.,+])(?<bytes>\d{3,19}+) ?\pL[^\d(（]{0,30}[(（][^)）]{1,40}[)）]\D{1,40})"
                R"((?<seconds>\d{1,9}(?:[.,]\d{1,12})?(?:e-\d\d)?) ?\pL{1,12}\.?[,，、] ?{number} ?\pL{1,5}/\pL)");
    static const QRegularExpression bsd =
        anyCase(R"((?<!\d)(?<bytes>\d{3,19}+) bytes (?:\([^)]{1,40}\) )?transferred in (?<seconds>{number}) sec)");
    QRegularExpressionMatch match = gnu.match(line.text);
    if (!match.hasMatch()) match = bsd.match(line.text);
    if (numberIn(match, "seconds") < 1e-6) return std::nullopt;
    return DdResult{numberIn(match, "bytes"),
                    1s * numberIn(match, "seconds"),
                    0,
                    false,
                    line.number,
                    match.captured("seconds").toInt() > 0};
}

Bytes ddBlockOf(const DdOperands& command, const DdResult& result, bool writes) {
    static const QRegularExpression size = anyCase(R"(^(?<size>\d{1,12})(?<unit>[kmg]?)(?<suffix>ib|b)?$)");
    if (result.records > 0 && std::fmod(result.bytes, result.records) == 0)
        return boundedBytes(result.bytes / result.records);
    const QRegularExpressionMatch match = size.match(command.value("bs", command.value(writes ? "obs" : "ibs", "512")));
    if (match.captured("suffix") != "b") return binarySizeIn(match);
    const QString unit = match.captured("unit");
    return boundedBytes(numberIn(match, "size") * (unit.isEmpty() ? 512 : prefixFactor(unit, 1000)));
}

class DdPage {
public:
    Found read(std::span<const ReportLine> lines) {
        static const QRegularExpression records(R"((?<![\d+])(\d{1,15})\+(\d{1,15})(?![\d+]))");
        for (const ReportLine& line : lines) {
            if (line.text.contains("drop_caches")) dropped_ = true;
            if (std::deque<DdOperands> commands = ddCommandsOn(line.text); !commands.empty()) {
                settle();
                commands_ = std::move(commands);
                usedFor_.reset();
            }
            if (const auto count = records.match(line.text); count.hasMatch())
                records_ = count.captured(2) == "0" ? count.captured(1).toDouble() : 0;
            if (const std::optional<DdResult> result = ddResultOn(line)) take(*result);
        }
        settle();
        return std::move(found_);
    }

private:
    void take(DdResult result) {
        result.final = records_.has_value();
        result.records = std::exchange(records_, std::nullopt).value_or(0);
        if (pending_ && !result.final && result.bytes <= pending_->bytes) settle();
        pending_ = result;
        if (result.final) settle();
    }

    void refuse(const QString& what, const QString& advice) { found_.problems.push_back({what, advice}); }

    void settle() {
        if (!pending_) return;
        const DdResult result = *std::exchange(pending_, std::nullopt);
        if (!result.final && result.wholeSeconds) return found_.problems.push_back(cutShort());
        if (usedFor_ && commands_.size() > 1) {
            commands_.pop_front();
            usedFor_.reset();
        }
        // A loop repeats its command, but a result of another size is from one that was left out.
        if (commands_.empty() || usedFor_.value_or(result.bytes) != result.bytes) {
            return refuse(Text::tr("dd's result at line %1 does not say whether it read or wrote").arg(result.line),
                          Text::tr("Include the dd command above it."));
        }
        usedFor_ = result.bytes;
        add(commands_.front(), result);
    }

    void add(const DdOperands& command, const DdResult& result) {
        static const QRegularExpression special("^/dev/(zero|null|u?random)$");
        static const QRegularExpression flushes("direct|sync");
        const QString input = command.value("if");
        const QString output = command.value("of");
        const bool writes = input.contains(special) && !output.isEmpty() && !output.contains(special);
        const bool reads = output.contains(special) && !input.isEmpty() && !input.contains(special);
        if (!reads && !writes) {
            return refuse(Text::tr("the dd command above line %1 does not time one drive alone").arg(result.line),
                          Text::tr("Write with if=/dev/zero, or read with of=/dev/null."));
        }
        TestResult test;
        test.workload = {patternOf(true, reads, writes), ddBlockOf(command, result, writes)};
        test.bytes = boundedBytes(result.bytes);
        test.time = result.time;
        test.rate = *test.bytes / result.time;
        if (test.rate < slowestRate) return found_.problems.push_back(brokenLine(result.line));
        const QString conversions = command.value("conv");
        // Linux caches a device too, and only its cache gives one dd such a speed.
        const bool fromDevice = input.startsWith("/dev/r") || (input.startsWith("/dev/") && test.rate < 4000_MBps);
        const bool pastCache = writes ? command.value("oflag").contains(flushes) || conversions.contains("fsync") ||
                                            conversions.contains("fdatasync") || output.startsWith("/dev/r")
                                      : command.value("iflag").contains("direct") || dropped_ || fromDevice;
        dropped_ = false;
        if (!pastCache || (writes ? output : input).startsWith("/dev/shm")) test.warnings = {Warning::MaybeCached};
        if (writes && input.endsWith("random")) test.warnings.push_back(Warning::SlowSource);

        // The results for one file are one run.
        if (const QString target = QString(writes ? output : input).remove("./");
            std::exchange(target_, target) != target)
            found_.runs.push_back({{.origin = Origin{"dd", {}, {}}}, {}, result.line});
        Run& run = found_.runs.back().run;
        if (writes && !test.has(Warning::SlowSource)) run.origin->caveats.insert(Caveat::ZeroData);
        run.tests.push_back(test);
    }

    Found found_;
    std::deque<DdOperands> commands_;
    std::optional<double> usedFor_;  ///< The bytes of the result that the first command has had already.
    std::optional<double> records_;
    std::optional<DdResult> pending_;
    std::optional<QString> target_;
    bool dropped_ = false;
};

}  // namespace

extern const Importer ddImporter{.textMarker = R"(\bg?dd\s|\d\+\d|copied|transferred)",
                                 .readText = [](std::span<const ReportLine> lines) { return DdPage().read(lines); }};

}  // namespace caudal
