#include "core/model/ata_figures.h"

#include <QRegularExpression>

#include "core/base/text.h"

namespace caudal {
namespace {

enum AttributeId {
    EnduranceStatistic = -1,  ///< Not an attribute, but it has quirks too.
    Reallocated = 5,
    PowerOnHours = 9,
    PowerCycles = 12,
    EndToEndErrors = 184,
    ReportedUncorrectable = 187,
    AirflowTemperature = 190,
    Temperature = 194,
    ReallocationEvents = 196,
    Pending = 197,
    OfflineUncorrectable = 198,
    Written = 241,
    MicronWritten = 246,
};

enum class Quirk {
    Misleading,
    LifeLeftInValue,
    LifeLeftInRaw,
    WearInSecondByte,
    CountsSectors,
    Counts32MiB,
    HoursStartHigh
};

struct MakerQuirk {
    QRegularExpression models;
    int id;
    Quirk quirk;
};

/// What an attribute's name does not tell. Each row was checked against the real logs that docs/method.md names.
const std::vector<MakerQuirk>& makerQuirks() {
    using enum Quirk;
    const char* const micron = R"(^(Crucial|Micron|CT\d+[BM]|M4-CT)|MTFD)";
    static const std::vector<MakerQuirk> quirks{
        {caseless("^(Samsung|MZ-?7)"), 177, LifeLeftInValue},
        {caseless("^Samsung"), 173, LifeLeftInValue},
        {caseless(R"(^Samsung SSD \d)"), Written, CountsSectors},
        {caseless(micron), 202, LifeLeftInValue},
        {caseless(micron), MicronWritten, CountsSectors},
        {caseless(micron), Pending, Misleading},  // It flips between 0 and 1 on a healthy MX500.
        {caseless("INTEL|^OCZ-(VERTEX|AGILITY)4"), 233, LifeLeftInValue},
        {caseless("^SK hynix SC3"), 233, LifeLeftInRaw},
        {caseless("^(WDC WDS|SanDisk SSD PLUS)"), 230, WearInSecondByte},
        {caseless("^SanDisk SD[89].*-1006$"), Written, Counts32MiB},  // Made for HP.
        {caseless("^INTEL SSD"), Written, Counts32MiB},
        {caseless("^INTEL SSD"), PowerOnHours, HoursStartHigh},
        {caseless("^KINGSTON SA400"), 231, LifeLeftInRaw},            // Some firmware puts the life used in the value.
        {caseless("^OCZ"), OfflineUncorrectable, Misleading},         // It counts the data read.
        {caseless("^TOSHIBA (KSG|THNSN)"), Reallocated, Misleading},  // Its raw value is a percentage.
        {caseless("^(ADATA SU6|LITEON CV8)"), EnduranceStatistic, Misleading},
    };
    return quirks;
}

class AtaTable {
public:
    explicit AtaTable(const SmartLog& log) : log_(log) {
        for (const MakerQuirk& row : makerQuirks()) {
            if (log.drive.model.contains(row.models)) quirks_.emplace(row.id, row.quirk);
        }
    }

    std::optional<std::int64_t> raw(int id, const char* namePart) const {
        const AtaAttribute* row = find(id, namePart);
        return row != nullptr ? row->raw : std::nullopt;
    }

    std::optional<std::chrono::hours> hours() const {
        // A firmware fault of Intel's 330 and 520 series starts the count here.
        constexpr std::int64_t intelStart = 894'794;
        const std::optional<std::chrono::hours>& stated = log_.stated.poweredOn;
        for (auto count : {raw(PowerOnHours, "Power"), stated ? std::optional(stated->count()) : std::nullopt}) {
            if (count >= intelStart && has(PowerOnHours, Quirk::HoursStartHigh)) *count -= intelStart;
            if (count && *count <= longestLife.count()) return std::chrono::hours{*count};
        }
        return std::nullopt;
    }

    /// The attributes come first, because many SSDs give a constant in their temperature log.
    std::optional<Celsius> temperature() const {
        for (const int id : {Temperature, AirflowTemperature}) {
            if (const auto degrees = raw(id, "Temp"); degrees > 0 && degrees < 100)
                return Celsius{static_cast<double>(*degrees)};
        }
        return log_.stated.temperature;
    }

    std::optional<std::int64_t> badBlocks() const {
        // Every name for attribute 5 is one for bad blocks. Some makers keep another counter above its low 16 bits.
        const std::optional<std::int64_t> usual = raw(Reallocated, "");
        std::optional<std::int64_t> count = usual ? *usual & 0xffff : errors(ReallocationEvents, "Realloc");
        static const QRegularExpression grown = caseless("^(Grown|Later|New)_Bad_(Flash_)?(Block|Blk_C)");
        for (const AtaAttribute& row : log_.attributes) {
            if (row.name.contains(grown)) count = std::max(count, errors(row.id, ""));
        }
        return count;
    }

    std::optional<std::int64_t> errors(int id, const char* namePart) const {
        const AtaAttribute* row = find(id, namePart);
        if (row == nullptr || !row->raw) return std::nullopt;
        if (*row->raw < 0xffff) return row->raw;
        // So many errors would have lowered the value. Otherwise the bytes hold something else.
        const std::int64_t low = *row->raw & 0xffff;
        return low == 0 || (row->value > 0 && row->value < 100) ? std::optional(low) : std::nullopt;
    }

    std::optional<std::int64_t> mediaErrors() const {
        const AtaAttribute* siliconMotion = find(160, "Uncor");
        const AtaAttribute* parity = find(EndToEndErrors, "End-to-End");
        return std::max(
            {errors(ReportedUncorrectable, "Unc"), errors(OfflineUncorrectable, "Unc"),
             siliconMotion != nullptr && !siliconMotion->name.isEmpty() ? errors(siliconMotion->id, "") : std::nullopt,
             parity != nullptr && parity->failed() ? errors(parity->id, "") : std::nullopt});
    }

    /// The maker's own attribute comes before the statistic, unless it has never moved or has stopped at its end.
    std::optional<double> percentUsed() const {
        if (log_.drive.medium == Medium::Disk) return std::nullopt;
        const std::optional<double> statistic = enduranceStatistic();
        for (const AtaAttribute& row : log_.attributes) {
            const std::optional<std::int64_t> used = lifeUsed(row, statistic);
            if (used < 0) continue;
            const std::optional<double> percent = static_cast<double>(*used);
            return *used == 0 || *used >= 99 ? std::max(percent, statistic) : percent;
        }
        return statistic;
    }

    std::optional<Bytes> written() const {
        if (const std::optional<Bytes> confirmed = confirmedWritten()) return confirmed;
        const AtaAttribute* row = writtenRow();
        const auto statistic = static_cast<double>(log_.sectorsWritten.value_or(0));
        const auto count = static_cast<double>(row != nullptr ? *row->raw : 0);
        const auto sectors = [this](double number) { return ifPlausible(number * log_.sector.real()); };
        // A hard disk counts sectors, but older ones keep only 32 bits of them in the attribute.
        if (log_.drive.medium == Medium::Disk)
            return statistic > 0 ? sectors(statistic) : count > counterWrap ? sectors(count) : std::nullopt;
        const std::optional<Bytes> unit = row != nullptr ? unitOf(*row) : std::nullopt;
        if (const std::optional<Bytes> bytes = unit ? ifPlausible(count * unit->real()) : std::nullopt) return bytes;
        const double best = statistic >= counterWrap ? statistic : std::max(statistic, count);
        return best >= surelySectors ? sectors(best) : std::nullopt;
    }

private:
    /// Many drives keep the statistic in 32 bits, so it starts again every 2.2 TB.
    static constexpr double counterWrap = 4'294'967'296.0;

    /// No drive has written this many units of 32 MiB, so a count this high is in sectors.
    static constexpr double surelySectors = 3e7;

    bool has(int id, Quirk quirk) const { return quirks_.contains({id, quirk}); }

    /// smartctl renames an attribute that the maker uses for something else.
    const AtaAttribute* find(int id, const char* namePart) const {
        const auto row = std::ranges::find(log_.attributes, id, &AtaAttribute::id);
        const bool usable = row != log_.attributes.end() && !has(id, Quirk::Misleading) &&
                            (row->name.isEmpty() || row->name.contains(namePart, Qt::CaseInsensitive));
        return usable ? &*row : nullptr;
    }

    /// Whether so little data could have worn this much of the flash, even in small writes.
    bool couldWear(double bytes, double percent) const {
        return percent < 10 || bytes >= log_.drive.size.value_or(0_B).real() * percent / 20;
    }

    std::optional<double> enduranceStatistic() const {
        constexpr double unknown = 255;
        const std::optional<double> percent = log_.enduranceUsed;
        if (!percent || *percent >= unknown || has(EnduranceStatistic, Quirk::Misleading)) return std::nullopt;
        const std::optional<Bytes> bytes = confirmedWritten();
        return !bytes || couldWear(bytes->real(), *percent) ? percent : std::nullopt;
    }

    /// Empty or negative if the attribute does not tell.
    std::optional<std::int64_t> lifeUsed(const AtaAttribute& row, std::optional<double> statistic) const {
        static const QRegularExpression lifeName = caseless("Life(time)?_(Left|Remain)|^Remaining_Life");
        const std::optional<std::int64_t> byValue = row.value >= 0 ? std::optional(100 - row.value) : std::nullopt;
        const std::optional<std::int64_t> byRaw = row.raw ? std::optional(100 - *row.raw) : std::nullopt;
        if (has(row.id, Quirk::WearInSecondByte))
            return row.raw && !statistic ? std::optional(*row.raw / 256 % 256) : std::nullopt;
        if (has(row.id, Quirk::LifeLeftInRaw)) return row.raw == 0 && row.value == 100 ? std::nullopt : byRaw;
        // The value stops at 1 when no life is left.
        if (has(row.id, Quirk::LifeLeftInValue)) return row.value == 1 ? 100 : byValue;
        if (!row.name.contains(lifeName) || (row.value == 0 && row.raw == 0)) return std::nullopt;
        if (byRaw < 0) return byValue;
        // Silicon Motion and Phison leave the value at 100 and count in the raw value. SandForce keeps a flag there.
        const bool valueIsFixed =
            row.value < 0 || (row.value == 100 && (row.id == 169 || (row.id == 231 && row.raw > 1)));
        const bool statisticAgrees = statistic && std::abs(static_cast<double>(*byRaw) - *statistic) <= 2;
        return valueIsFixed || statisticAgrees ? byRaw : byValue;
    }

    const AtaAttribute* writtenRow() const {
        static const QRegularExpression name = caseless("^(Host_Writes|(Total|Lifetime)_Writes_G|Total_LBAs_Written)");
        const auto row = std::ranges::find_if(log_.attributes, [this](const AtaAttribute& one) {
            return one.raw > 0 &&
                   (one.name.contains(name) || has(one.id, Quirk::CountsSectors) || has(one.id, Quirk::Counts32MiB));
        });
        return row == log_.attributes.end() ? nullptr : &*row;
    }

    /// smartctl calls attribute 241 "Total_LBAs_Written" on any drive that it does not know, whatever that counts.
    std::optional<Bytes> unitOf(const AtaAttribute& row) const {
        const auto endsIn = [&row](const char* unit) { return row.name.endsWith(unit, Qt::CaseInsensitive); };
        if (has(row.id, Quirk::CountsSectors)) return log_.sector;
        if (has(row.id, Quirk::Counts32MiB) || endsIn("_32MiB")) return 32_MiB;
        if (endsIn("_GiB") || endsIn("_GB")) return 1_GiB;
        return endsIn("_MiB") ? std::optional(1_MiB) : std::nullopt;
    }

    /// The data written, where the attribute and the statistic agree. That shows the attribute's unit, which is often
    /// not the one in its name, and how often the statistic has wrapped. They are read a moment apart.
    std::optional<Bytes> confirmedWritten() const {
        const AtaAttribute* row = writtenRow();
        if (row == nullptr || log_.sectorsWritten <= 0) return std::nullopt;
        const auto statistic = static_cast<double>(*log_.sectorsWritten);
        if (row->raw == log_.sectorsWritten && statistic < surelySectors) return std::nullopt;
        const auto inUnitThat = [&](const auto& agrees) -> std::optional<Bytes> {
            for (const Bytes unit : {log_.sector, 32_MiB, 1_GiB}) {
                const double sectors = static_cast<double>(*row->raw) * (unit / log_.sector);
                if (sectors * log_.sector.real() < 1e17 && agrees(sectors, std::max(unit * 2, 64_MiB) / log_.sector))
                    return log_.sector.scaled(std::max(sectors, statistic));
            }
            return std::nullopt;
        };
        const std::optional<Bytes> closely = inUnitThat([statistic](double sectors, double slack) {
            const double difference = sectors - statistic;
            return std::abs(statistic < counterWrap ? std::remainder(difference, counterWrap) : difference) <= slack;
        });
        return closely ? closely : inUnitThat([statistic](double sectors, double) {
            return std::abs(sectors / statistic - 1) <= 0.02;
        });
    }

    /// A count that nothing confirms has to fit the drive's hours and its wear, or it is in some other unit.
    std::optional<Bytes> ifPlausible(double bytes) const {
        constexpr double fillsPerPercent = 100;
        const bool disk = log_.drive.medium == Medium::Disk;
        double most = (disk ? 150_GB : 1_TB).real() * static_cast<double>(hours().value_or(longestLife).count() + 24);
        const std::optional<double> wear = percentUsed();
        if (!disk && log_.drive.size)
            most = std::min(most, log_.drive.size->real() * fillsPerPercent * std::max(wear.value_or(50) + 1, 5.0));
        return bytes <= most && couldWear(bytes, wear.value_or(0)) ? std::optional(Bytes{std::llround(bytes)})
                                                                   : std::nullopt;
    }

    const SmartLog& log_;
    std::set<std::pair<int, Quirk>> quirks_;
};

}  // namespace

Health ataFigures(const SmartLog& log) {
    const AtaTable table(log);
    const Health& stated = log.stated;
    return {.poweredOn = table.hours(),
            .powerCycles = stated.powerCycles ? stated.powerCycles : table.raw(PowerCycles, "Power"),
            .temperature = table.temperature(),
            .percentUsed = stated.percentUsed ? stated.percentUsed : table.percentUsed(),
            .written = stated.written ? stated.written : table.written(),
            .mediaErrors = table.mediaErrors(),
            .reallocatedSectors = table.badBlocks(),
            .pendingSectors = table.errors(Pending, "Pending_Sec")};
}

bool ataSpareIsLow(const SmartLog& log) {
    return std::ranges::any_of(log.attributes, [](const AtaAttribute& row) {
        return row.failed() && (row.id == 232 || row.name.contains("Reservd_Space", Qt::CaseInsensitive));
    });
}

}  // namespace caudal
