#include "core/features/compare/compare.h"

#include "app/cli/command.h"
#include "core/drive/known_drive.h"
#include "core/features/compare/value.h"
#include "core/features/report/summary.h"
#include "core/profiles/run_words.h"

namespace caudal {
namespace {

Json rankingJson(const Ranking& ranking) {
    Json rows = Json::array();
    for (const Ranking::Entry& entry : ranking.entries) {
        const TestResult& test = *entry.test;
        rows.push_back({{"id", toJson(entry.run->id)},
                        {"block_bytes", toJson(test.workload.knownBlock())},
                        {"queue_depth", toJson(test.workload.knownDepth())},
                        {"threads", toJson(test.workload.knownThreads())},
                        {"statistic", toJson(test.statistic)},
                        {"bytes_per_second", toJson(test.rate)},
                        {"iops", test.iops || test.workload.knownBlock() ? Json(iopsOf(test)) : Json()},
                        {"mean_latency_ns", toJson(test.latency.mean)},
                        {"spread", toJson(marginOf(test))},
                        {"warnings", toJsonArray(test.doubts())},
                        {"limited_by_cpu", test.limitedByProcessor()},
                        {"share_of_fastest", ranking.shareOfBest(entry)}});
    }
    Json verdict;
    if (ranking.entries.size() > 1) {
        verdict = {{"code", ranking.leadIsMeasurable() ? "faster" : "no-measurable-difference"},
                   {"undecided_by_cpu", ranking.undecidedByProcessor()},
                   {"first", toJson(ranking.entries[0].run->id)},
                   {"second", toJson(ranking.entries[1].run->id)},
                   {"ratio", 1 / ranking.shareOfBest(ranking.entries[1])},
                   {"text", toJson(verdictOf(ranking).title)}};
    }
    return {{"id", toJson(ranking.metric)},
            {"name", toJson(metricName(ranking.metric))},
            {"differences", toJsonArray(differences(ranking.entries))},
            {"verdict", verdict},
            {"rows", rows}};
}

Json candidateJson(const Candidate& drive, const QString& label, Use use) {
    Json flags = Json::array();
    for (const Finding& flag : flagsOf(drive, use)) flags.push_back(toJson(flag.title));
    return {{"label", toJson(label)},
            {"id", toJson(drive.latest().id)},
            {"runs", toJsonArray(drive.runIds)},
            {"current", drive.isCurrentDrive},
            {"status", toJson(drive.status)},
            {"capacity_bytes", toJson(drive.capacity())},
            {"task_seconds", drive.time ? toJson(drive.time->time) : Json()},
            {"task_low_seconds", drive.time ? toJson(drive.time->low) : Json()},
            {"task_high_seconds", drive.time ? toJson(drive.time->high) : Json()},
            {"task_basis", drive.time ? toJson(drive.time->source) : Json()},
            {"task_seconds_is_minimum", false},
            {"connection", toJson(drive.connection.fit)},
            {"cap_bytes_per_second", toJson(drive.connection.cap)},
            {"flags", flags}};
}

Json recommendationJson(const Recommendation& result) {
    const QStringList names = driveNames(result);
    Json json{{"use", toJson(result.use())},
              {"recommendation", Json()},
              {"undecided", toJson(result.reason)},
              {"drives", Json::array()}};
    for (qsizetype i = 0; const Candidate& drive : result.drives)
        json["drives"].push_back(candidateJson(drive, names[i++], result.use()));
    if (const Candidate* chosen = result.chosen()) {
        json["recommendation"] = {
            {"label", json["drives"][*result.chosenIndex]["label"]},
            {"reason", toJson(result.reason)},
            {"id", toJson(chosen->latest().id)},
            {"keep", chosen->isCurrentDrive},
            {"runner_up", result.runnerUpIndex ? json["drives"][*result.runnerUpIndex]["label"] : Json()},
            {"close", result.close}};
        json["undecided"] = Json();
    }
    return json;
}

ExitStatus suggest(const Arguments& arguments) {
    require(arguments.operands().isEmpty(),
            Text::tr("--suggest takes no drives to compare. Give yours with --current."));
    arguments.refuse({"price"});
    const ReportRequest request = withChoices(arguments, {.dataset = datasetSize(arguments).value_or(defaultDataset)});
    const Recommendation own = recommendationOf(request);
    const std::vector<Suggestion> suggested = suggestDrives(request.needs, request.dataset, own.currentDrive());
    Document document{Text::tr("Drives that are worth pricing"), needsText(own.needs)};
    const Candidate* current = own.currentDrive();
    const bool usable = current != nullptr && current->time && !current->isRuledOut();
    if (const QString fault = faultOfCurrentDrive(own); !fault.isEmpty()) document.add(Paragraph{fault});
    if (usable && std::ranges::none_of(suggested, [&](const Suggestion& one) {
            return isWorthReplacing(*one.drive.time, *current->time, own.use());
        }))
        document.add(Paragraph{Text::tr("None of these would be noticeably faster than your drive.")});
    Json drives = Json::array();
    for (const auto& [drive, why] : suggested) {
        drives.push_back(candidateJson(drive, drive.latest().label, own.use()));
        drives.back()["why"] = toJson(why);
        QStringList sentences{why, taskSentence(own.use(), own.task, drive.time->time,
                                                usable ? std::optional(current->time->time) : std::nullopt)};
        for (const Finding& flag : flagsOf(drive, own.use())) sentences << flag.text;
        document.add(Paragraph{sentences.join(' '), drive.latest().label + " (" + drive.latest().id + ')'});
    }
    document.add(Paragraph{suggestionsNote(!suggested.empty())});
    printResult(arguments, {{"use", toJson(own.use())}, {"drives", drives}}, plainText(document));
    return Done;
}

/// Of each drive, the run that gives its figure. The runs of a single drive are compared with each other instead.
std::vector<Run> runsToRank(const std::vector<Run>& runs, Metric metric) {
    const std::vector<KnownDrive> drives = distinctlyNamed(drivesIn(runs));
    if (drives.size() == 1) return distinctlyNamed(runs);
    std::vector<Run> ranked;
    for (const KnownDrive& drive : drives) {
        const Run* run = drive.runFor(metric);
        ranked.push_back(run != nullptr ? *run : drive.latest());
        ranked.back().label = drive.latest().label;
    }
    return ranked;
}

ExitStatus runCompare(const Arguments& arguments) {
    if (arguments.has("suggest")) return suggest(arguments);
    const ReportRequest request = choosingRequest(arguments, arguments.operands());
    if (request.runs.size() < 2) throw Failure::usage(Text::tr("Name two or more different results to compare."));
    const std::vector<Run> runs = distinctlyNamed(request.runs);
    Json drives = Json::array();
    for (const Run& run : runs) {
        const std::optional<Estimate> load = estimate({.read = request.dataset}, KnownDrive(run));
        const Candidate drive{KnownDrive(run, runs), {}, priceOf(run, request.prices)};
        drives.push_back({{"id", toJson(run.id)},
                          {"label", toJson(run.label)},
                          {"basis", toJson(run.basis)},
                          {"load_seconds", load ? toJson(load->time) : Json()},
                          {"load_warnings", toJsonArray(load ? load->warnings : WarningSet())},
                          {"capacity_bytes", toJson(capacityOf(run))},
                          {"price", toJson(drive.price)},
                          {"price_per_tb", toJson(drive.pricePerTerabyte())}});
    }
    Json figures = Json::array();
    for (const Metric metric : allMetrics)
        figures.push_back(rankingJson(rank(runsToRank(request.runs, metric), metric)));
    Json result{{"dataset_bytes", toJson(request.dataset)}, {"runs", drives}, {"figures", figures}};
    result.update(recommendationJson(recommendationOf(request)));
    printResult(arguments, result, plainText(summaryOf(request)));
    return Done;
}

}  // namespace

Command compareCommand() {
    return {"compare", "FILE...", Text::tr("Say which drive to buy, and compare their figures"),
            choosingOptions() +
                Options{{{"suggest"}, {}, Text::tr("Suggest drives from the catalogue that are worth pricing")}},
            runCompare};
}

}  // namespace caudal
