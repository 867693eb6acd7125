#include "core/base/language.h"
#include "core/base/text.h"
#include "core/presentation/warning_words.h"

namespace caudal {

Explanation explain(Caveat caveat) {
    switch (caveat) {
    case Caveat::RateCorrected:
        return {Text::tr("This report's speeds were corrected by a factor of %1").arg(numberFormat().toString(1.024)),
                Text::tr("The program that made it divides KiB/s by 1000 and labels the result MB/s. The figures here "
                         "are true MB/s, so they differ from the report.")};
    case Caveat::MixNotTotal:
        return {Text::tr("KDiskMark's mix rows are not totals"),
                Text::tr("It reports a weighted mean of the read and write speeds, which is lower than their sum.")};
    case Caveat::ZeroData:
        return {Text::tr("This report was made with all-zero data"),
                Text::tr("A drive or a file system that compresses data looks faster than it is with real files. "
                         "Repeat the test with random data.")};
    case Caveat::SettingsInferred:
        return {Text::tr("This report does not state all of its settings"),
                Text::tr("Where a setting was missing or did not fit the figures, the block size was worked out from "
                         "the figures, and the pattern from the job's name or the block size. Check them against the "
                         "command or the job file.")};
    case Caveat::JobFailed:
        return {Text::tr("A job in this report ended with an error"),
                Text::tr("That job's figures are left out. Run it again and check fio's error message.")};
    case Caveat::CacheUnknown:
        return {Text::tr("This report does not say whether it bypassed the cache"),
                Text::tr("If it did not, the figures may be those of RAM. Paste the command together with its output, "
                         "or use fio's --output-format=json.")};
    case Caveat::Incomplete:
        return {Text::tr("Part of this report is missing"),
                Text::tr("The rows that are there were imported. Paste the whole report to get the rest.")};
    }
    return explainUnknown(codeOf(caveat));
}

}  // namespace caudal
