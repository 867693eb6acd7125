#include "core/views/words/answers.h"

#include "core/analysis/figures.h"
#include "core/base/text.h"
#include "core/units/format.h"
#include "core/views/words/job_words.h"
#include "core/views/words/test_words.h"
#include "core/views/words/warning_words.h"

namespace caudal {
namespace {

using Answers = std::vector<Answer>;

QString spreadText(const TestResult& test) {
    if (test.shortBurst()) return endingText(test);
    return test.spread ? "±" + formatPercent(std::max(*test.spread, 0.001)) : QString();
}

QString spanText(const TestResult& test) {
    return test.span && !test.workload.sequential() ? Text::tr("across %1").arg(formatSize(*test.span)) : QString();
}

void addLoadTime(const Run& run, Bytes dataset, Answers& answers) {
    const TestResult* read = testFor(run, Figure::LargeRead);
    if (read == nullptr) return;
    const QString caption = Text::tr("Loads %1 in").arg(formatSize(dataset));
    if (read->discredited())
        return answers.push_back({caption, blank(), Text::tr("The read speed is not the drive's"), true});
    answers.push_back({caption, formatDuration(dataset / *read->rate), Text::tr("Estimated from the read speed")});
}

void addRate(const Run& run, const TestResult* test, Answers& answers) {
    if (test == nullptr) return;
    answers.push_back(
        answer(run, *test, testTitle(test->workload, test->purpose), formatRate(*test->rate), spreadText(*test)));
}

void addLatency(const Run& run, const TestResult* test, const QString& caption, Answers& answers) {
    if (test == nullptr || !test->latency.mean) return;
    QString tail = spanText(*test);
    for (const int oneIn : {100, 1000}) {
        if (const auto slow = test->latency.at(oneIn == 100 ? 0.99 : 0.999)) {
            tail = Text::tr("1 in %1 over %2").arg(formatCount(oneIn), formatLatency(*slow));
        }
    }
    answers.push_back(answer(run, *test, caption, formatLatency(*test->latency.mean), tail));
}

void addSustained(const Run& run, const TestResult& test, Answers& answers) {
    if (!test.rate || !test.bytes) return;
    if (!test.cliffs.empty()) {
        answers.push_back(answer(run, test, Text::tr("Writes at first"), formatRate(test.cliffs.front().before)));
        answers.push_back(answer(run, test, Text::tr("Slows down after"), formatSize(test.cliffs.front().at)));
        answers.push_back(answer(run, test, Text::tr("Writes in the end"), formatRate(test.cliffs.back().after)));
    } else {
        answers.push_back(answer(run, test, Text::tr("Keeps its speed for at least"), formatSize(*test.bytes)));
    }
    answers.push_back(
        answer(run, test, Text::tr("Average over %1").arg(formatSize(*test.bytes)), formatRate(*test.rate)));
}

void addSingleTest(const Run& run, const TestResult& test, Answers& answers) {
    answers.push_back(answer(run, test, Text::tr("Speed"), formatRate(*test.rate), spreadText(test)));
    if (test.iops)
        answers.push_back(answer(run, test, Text::tr("Requests a second"), formatNumber(*test.iops), spanText(test)));
    addLatency(run, &test, Text::tr("A request takes"), answers);
}

}  // namespace

QStringList warningTags(const TestResult& test) {
    QStringList tags;
    for (const Warning warning : test.warnings) {
        if (warning != Warning::Virtual && isWorthSaying(warning, test)) tags << warningTag(warning);
    }
    return tags;
}

std::vector<Answer> answersOf(const Run& run, Bytes dataset) {
    Answers answers = jobAnswersOf(run, dataset);
    if (!answers.empty()) return answers;
    addLoadTime(run, dataset, answers);
    if (const auto sustained = testsFor(run, Purpose::Sustained); !sustained.empty()) {
        addSustained(run, *sustained.front(), answers);
    } else if (run.tests.size() == 1 && run.tests.front().finished() &&
               run.profile.value_or(Profile::Custom) == Profile::Custom) {
        addSingleTest(run, run.tests.front(), answers);
    } else {
        addRate(run, testFor(run, Figure::LargeRead), answers);
        addRate(run, testFor(run, Figure::LargeWrite), answers);
        addLatency(run, testFor(run, Figure::ReadLatency), Text::tr("Answers a small read in"), answers);
        for (const TestResult* loaded : testsFor(run, Purpose::LoadedLatency)) {
            addLatency(run, loaded, Text::tr("During heavy writes, in"), answers);
        }
    }
    answers.resize(std::min<std::size_t>(answers.size(), 4));
    return answers;
}

Table stepsTable(const Run& run) {
    Table table{
        Text::tr("Every step"),
        {textColumn(Text::tr("Step")), textColumn(Text::tr("Settings")), numberColumn(Text::tr("Speed"), "MB/s"),
         numberColumn("IOPS"), numberColumn(Text::tr("Latency"), "µs"), textColumn(Text::tr("Notes"))},
        {}};
    for (const TestResult& test : run.tests) {
        QStringList notes{spreadText(test), test.endedBy ? endingText(test) : QString(), spanText(test)};
        if (test.statistic == Statistic::Best && run.basis != Basis::Rated) notes << Text::tr("best pass");
        if (test.bestRate) notes << Text::tr("best %1").arg(formatRate(*test.bestRate));
        if (test.workload.stated() && !test.training && test.meanDepth && *test.meanDepth < test.workload.depth * 0.9)
            notes << Text::tr("depth %1").arg(formatNumber(*test.meanDepth));
        notes << warningTags(test);
        notes.removeAll(QString());
        notes.removeDuplicates();
        table.rows.push_back(
            {{testTitle(test.workload, test.purpose),
              test.files ? Text::tr("Files: %1").arg(formatCount(test.files->read)) : shorthand(test.workload),
              rateCell(test.rate), numberCell(test.iops), latencyCell(test.latency.mean), notes.join(" · ")}});
    }
    if (!table.rows.empty()) table.hideBlankColumns();
    return table;
}

Answer answer(const Run& run, const TestResult& test, const QString& caption, const QString& value,
              const QString& detail) {
    QStringList basis{basisText(run.basis), detail};
    if (test.statistic == Statistic::Best && run.basis != Basis::Rated) basis << Text::tr("best pass");
    basis << warningTags(test);
    basis.removeAll(QString());
    return {caption, value, basis.join(" · "), test.discredited()};
}

Table answersTable(const std::vector<Answer>& answers) {
    Table table{
        {}, {textColumn(Text::tr("Figure")), numberColumn(Text::tr("Value")), textColumn(Text::tr("Basis"))}, {}};
    for (const Answer& answer : answers) table.rows.push_back({{answer.caption, answer.value, answer.basis}});
    return table;
}

}  // namespace caudal
