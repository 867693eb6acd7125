#include "app/cli/command.h"
#include "core/base/format.h"
#include "core/features/compare/compare_words.h"
#include "core/features/report/report_writer.h"
#include "core/features/work/plan_tables.h"
#include "core/features/work/tiers.h"
#include "core/profiles/checkpoint_profile.h"
#include "core/profiles/train_profile.h"

namespace caudal {
namespace {

Json forecastJson(const DriveForecast& drive) {
    Json json = {{"id", toJson(drive.known.latest().id)},
                 {"label", toJson(drive.known.latest().label)},
                 {"basis", toJson(drive.known.latest().basis)}};
    const TrainingEstimate training = drive.training.value_or(TrainingEstimate());
    const auto known = [&drive](const auto& value) { return drive.training ? toJson(value) : Json(); };
    json.update({{"supply_bytes_per_second", known(training.supply)},
                 {"utilisation", known(training.utilisation)},
                 {"utilisation_low", known(training.lowUtilisation)},
                 {"utilisation_high", known(training.highUtilisation)},
                 {"upper_bound", training.upperBound},
                 {"warnings", toJsonArray(training.warnings)},
                 {"accelerators_fed", known(training.acceleratorsFed)},
                 {"epoch_seconds", known(training.epoch)},
                 {"idle_seconds", known(training.idle)},
                 {"epoch_cost", known(training.cost)},
                 {"epoch_kwh", known(training.kilowattHours)},
                 {"gpu_hours_lost", known(training.gpuHoursLost)},
                 {"epochs_in_allocation", known(training.epochsInAllocation)},
                 {"stall", nullptr},
                 {"endurance", nullptr},
                 {"hazards", toJsonArray(hazardsOf(drive.known))}});
    if (drive.stall)
        json["stall"] = {{"seconds", toJson(drive.stall->time)},
                         {"low_seconds", toJson(drive.stall->low)},
                         {"high_seconds", toJson(drive.stall->high)},
                         {"at_least", false},
                         {"warnings", toJsonArray(drive.stall->warnings)}};
    if (const auto& endurance = drive.endurance)
        json["endurance"] = {{"dwpd_needed", endurance->dwpdNeeded},
                             {"dwpd_rated", toJson(endurance->dwpdRated)},
                             {"share_worn", toJson(endurance->worn)},
                             {"days_to_wear_out", endurance->life ? Json(*endurance->life / 24h) : Json()}};
    return json;
}

Json tiersJson(const Assumptions& assumptions) {
    Json tiers = Json::array();
    for (const auto& [tier, code] : Codes<Tier>::all) {
        const TierNeed need = needOf(tier, assumptions);
        Json ids = Json::array();
        for (const CatalogueDrive* drive : drivesThat(TierFit::Yes, need, assumptions))
            ids.push_back(toJson(drive->run.id));
        tiers.push_back({{"id", code},
                         {"capacity_bytes", toJson(need.capacity)},
                         {"bytes_per_second", toJson(need.speed)},
                         {"endurance_bytes", toJson(need.writes)},
                         {"cost", need.cost.amount},
                         {"currency", toJson(need.cost.currency)},
                         {"qualifying", ids}});
    }
    return tiers;
}

ReportRequest drivesToPlan(const Arguments& arguments) {
    const std::optional<Rate> read = arguments.value("read", [](const QString& text) { return parseRate(text); });
    ReportRequest request =
        arguments.operands().isEmpty() ? ReportRequest() : reportRequest(arguments, arguments.operands());
    if (request.runs.empty()) {
        request.runs = {ratedRun("typed", Datasheet{read ? formatRate(*read) : Text::tr("This drive"), {}, read})};
    } else if (read) {
        // The first drive keeps its ratings, and takes the given speed.
        for (Run& run : request.runs) {
            if (sameDrive(run, request.runs.front()))
                std::erase_if(run.tests, [](const TestResult& test) { return test.workload.reads(); });
        }
        request.runs.front().tests.push_back(ratedRun({}, *read).tests.front());
        request.related.clear();
    }
    return request;
}

ExitStatus runPlanner(const Arguments& arguments) {
    const Assumptions assumptions = readAssumptions(arguments);
    const ReportRequest request = drivesToPlan(arguments);
    const WorkPlan plan = planOf(distinctlyNamed(drivesIn(request.runs, request.related)), assumptions, request.prices);
    Json drives = Json::array();
    for (const DriveForecast& drive : plan.drives) drives.push_back(forecastJson(drive));
    // The first drive also stands at the top.
    Json json = {{"demand_bytes_per_second", toJson(assumptions.job.demand())}};
    json.update(drives.front());
    json.update({{"drives", drives},
                 {"cost_includes_energy", assumptions.countsEnergyCost()},
                 {"tiers", tiersJson(assumptions)},
                 {"assumptions", toJson(assumptions)}});
    printResult(arguments, json, plainText(planDocument(plan)));
    return Done;
}

}  // namespace

Options planOptions() {
    return jobOptions() +
           Options{checkpointOption(),
                   {{"every"}, "DURATION", Text::tr("The time between checkpoints (default 30min)")},
                   {{"capacity"}, "SIZE", Text::tr("Use this capacity instead of the drive's own")},
                   {{"tbw"}, "SIZE", Text::tr("Use this endurance rating instead of the drive's own")},
                   {{"gpu-hours"}, "N", Text::tr("The GPU-hours that you have available (default 75000)")},
                   {{"gpu-price"}, "PRICE", Text::tr("Price per GPU-hour")},
                   {{"kwh-price"}, "PRICE", Text::tr("Price per kWh")},
                   {{"gpu-watts"}, "N", Text::tr("Power per GPU (W)")},
                   {{"archive"}, "SIZE", Text::tr("Archive size")}};
}

Assumptions readAssumptions(const Arguments& arguments) {
    const auto price = [](const QString& text) { return parsePrice(text); };
    Assumptions a;
    a.job = readJob(arguments);
    a.dataset = datasetSize(arguments).value_or(a.dataset);
    a.checkpoint = checkpointSize(arguments).value_or(a.checkpoint);
    a.every = arguments.duration("every").value_or(a.every);
    a.capacity = arguments.size("capacity");
    a.endurance = arguments.size("tbw");
    a.archive = arguments.size("archive").value_or(a.archive);
    a.gpuHours = arguments.number("gpu-hours").value_or(a.gpuHours);
    if (const auto watts = arguments.number("gpu-watts")) a.gpuPower = Watts{*watts};
    if (const auto hour = arguments.value("gpu-price", price))
        std::tie(a.gpuHourPrice, a.currency) = std::pair(hour->amount, hour->currency);
    if (const auto energy = arguments.value("kwh-price", price)) {
        a.kilowattHourPrice = energy->amount;
        a.energyCurrency = energy->currency.isEmpty() ? a.currency : energy->currency;
        if (arguments.has("gpu-price") && !a.countsEnergyCost())
            throw Failure::usage(Text::tr("--gpu-price is in %1 and --kwh-price is in %2. Caudal does not convert "
                                          "currencies, so give both in the same one.")
                                     .arg(a.currency, a.energyCurrency));
    }
    a.check();
    return a;
}

Command planCommand() {
    return {"plan", "[FILE...] WORKLOAD", Text::tr("Estimate GPU utilisation, cost and wear for a drive"),
            Options{{{"read"}, "RATE", Text::tr("A read speed to plan with, such as 560MB/s")}} + planOptions() +
                comparingOptions(),
            runPlanner};
}

}  // namespace caudal
