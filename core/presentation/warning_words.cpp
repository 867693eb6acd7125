#include "core/presentation/warning_words.h"

#include <QLocale>

#include "core/base/failure.h"
#include "core/base/language.h"
#include "core/base/text.h"

namespace caudal {

QString warningTag(Warning warning) {
    switch (warning) {
    case Warning::Cached: return Text::tr("from a cache");
    case Warning::Ram: return Text::tr("RAM, not a drive");
    case Warning::Buffered: return Text::tr("no direct I/O");
    case Warning::AboveLink: return Text::tr("faster than the link");
    case Warning::CpuBound: return Text::tr("limited by the CPU");
    case Warning::Busy: return Text::tr("drive was busy");
    case Warning::Unstable: return Text::tr("unstable");
    case Warning::Thermal: return Text::tr("drive was hot");
    case Warning::Virtual: return Text::tr("virtual");
    case Warning::Undercounted: return Text::tr("undercounted");
    case Warning::MaybeCached: return Text::tr("may be from RAM");
    case Warning::Impossible: return Text::tr("physically impossible");
    case Warning::Paused: return Text::tr("test was paused");
    case Warning::Corrupt: return Text::tr("data was lost");
    case Warning::SlowSource: return Text::tr("slowed by its data source");
    }
    return codeOf(warning);
}

Explanation explain(Warning warning) {
    switch (warning) {
    case Warning::Cached:
        return {Text::tr("These reads did not come from the drive"),
                Text::tr("The drive's own counters show that it delivered less than was read, so a cache in RAM did. "
                         "The figure is kept out of load times and verdicts. Test a volume with another file system "
                         "on the same drive, such as ext4 or XFS.")};
    case Warning::Ram:
        return {Text::tr("This folder is in RAM, not on a drive"),
                Text::tr("The figures show the speed of memory, and are kept out of load times and verdicts. Choose a "
                         "folder on a drive.")};
    case Warning::Buffered:
        return {
            Text::tr("This file system has no direct I/O"),
            Text::tr("The test went through the system's cache, which was emptied before each read and flushed "
                     "after each write. For figures that compare with other tools, test a volume with ext4 or XFS.")};
    case Warning::AboveLink:
        return {Text::tr("This is faster than the drive's link can carry"),
                Text::tr("A cache or compression on the way must have helped, so the figure is kept out of load times "
                         "and verdicts. Test again with a larger file, or on a plain partition.")};
    case Warning::CpuBound:
        return {Text::tr("The processor was the limit"),
                Text::tr("The drive may be faster than shown. Close other programs, or test with more threads or "
                         "larger blocks.")};
    case Warning::Busy:
        return {Text::tr("Something else was using the drive"),
                Text::tr("Other reads or writes took part of its time, so it may be faster than shown. Let copies, "
                         "updates and backups finish, and test again.")};
    case Warning::Unstable:
        return {Text::tr("The speed did not settle"),
                Text::tr(
                    "It varied so much that the average is only a rough guide. Test again when the computer is idle.")};
    case Warning::Paused:
        return {Text::tr("The test was paused"),
                Text::tr("The computer was suspended, or Caudal was stopped, in a step that could not be repeated. Its "
                         "figure may be far off. Test again, and keep the computer awake.")};
    case Warning::Corrupt:
        return {Text::tr("This drive returned different data from what was written"),
                Text::tr("It may be counterfeit or failing, so its speeds are kept out of verdicts. Copy your files "
                         "from it now, and then run the data check to see how much it really holds.")};
    case Warning::Thermal:
        return {Text::tr("The drive was hot enough to slow itself down"),
                Text::tr("Let it cool and test again. A heat sink or more airflow will keep it fast for longer.")};
    case Warning::Undercounted:
        return {Text::tr("KDiskMark counted only part of the work"),
                Text::tr("Versions 1.6 to 3.2 drop every other thread, and a mix row is not a total, so these rows are "
                         "about half the truth. They are kept out of verdicts. Test the drive with Caudal instead.")};
    case Warning::MaybeCached:
        return {Text::tr("This test may have measured RAM"),
                Text::tr("It did not bypass the system's cache, which may have served it. The figure is kept out of "
                         "load times and verdicts. Run it again with direct I/O: direct=1 in fio, iflag=direct or "
                         "oflag=direct in dd, or -Sh in DiskSpd.")};
    case Warning::SlowSource:
        return {Text::tr("The data for this test came from the system's random generator"),
                Text::tr("The generator is slower than many drives, so the figure is kept out of estimates and "
                         "verdicts. Run dd again with if=/dev/zero, or test the drive with Caudal.")};
    case Warning::Impossible:
        return {Text::tr("This figure cannot be the drive's own"),
                Text::tr("It is faster than the report's own latency or its stated drive allows, so it came from a "
                         "cache or was edited. It is kept out of load times and verdicts.")};
    case Warning::Virtual:
        return {Text::tr("This is a virtual or network drive"),
                Text::tr("The figures hold for this machine, but the host's cache and its other users shape them. To "
                         "measure the hardware itself, run Caudal on the host.")};
    }
    return explainUnknown(codeOf(warning));
}

Explanation explain(Fault fault, int error) {
    switch (fault) {
    case Fault::IoError:
        return {
            Text::tr("The drive reported an error"),
            Text::tr("The system said: %1. Back up what matters on this drive, then check its cable and its health.")
                .arg(systemCause(error))};
    case Fault::DriveFull:
        return {Text::tr("The volume ran out of space"),
                Text::tr("Another program filled it, or a quota was reached. The test file is gone. Free some space, "
                         "or lower the write limit.")};
    case Fault::DriveGone:
        return {Text::tr("The drive disappeared during the test"),
                Text::tr("Check its cable and its power, mount it again and repeat the test.")};
    case Fault::NotAnswering:
        return {
            Text::tr("The drive stopped answering"),
            Text::tr("Caudal gave up waiting for it. Check its cable, its power or its network before testing again.")};
    case Fault::NoResources:
        return {Text::tr("The system had too little memory or too few threads for this test"),
                Text::tr("Lower the block size, the queue depth or the threads.")};
    case Fault::Misaligned:
        return {Text::tr("The drive refused this block size"),
                Text::tr("Choose a block size that is a multiple of 4 KiB.")};
    }
    return explainUnknown(codeOf(fault));
}

QString withWarnings(const QString& text, const WarningSet& marks) {
    QStringList tags;
    for (const Warning mark : marks) tags << warningTag(mark);
    return tags.isEmpty() ? text : text + " (" + tags.join(", ") + ')';
}

Explanation explainShortSeeks() {
    return {Text::tr("Random reads covered only a small part of this hard disk"),
            Text::tr("Its heads had less far to move than in real use. Small files that are spread over the whole disk "
                     "can take up to twice as long as these figures and their predictions say.")};
}

Explanation explainUnknown(const char* code) {
    return {
        Text::tr("A newer Caudal marked this run “%1”").arg(code),
        Text::tr("This version does not know that mark, and keeps it as it is. Update Caudal to see what it means.")};
}

}  // namespace caudal
