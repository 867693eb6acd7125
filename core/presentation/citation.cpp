#include "core/presentation/citation.h"

#include "core/base/text.h"

namespace caudal {
namespace {

QStringList publishersByUse(std::span<const Citation> citations) {
    QStringList all;
    for (const Citation& citation : distinct(citations)) all << citation.publisher;
    QStringList publishers = all;
    publishers.removeDuplicates();
    std::ranges::stable_sort(publishers, std::greater(), [&](const QString& name) { return all.count(name); });
    return publishers;
}

QString withFullStop(const QString& text) {
    return text.isEmpty() || QStringView(u".?!").contains(text.back()) ? text : text + '.';
}

}  // namespace

std::vector<Citation> citationsOf(const QStringList& urls) {
    std::vector<Citation> citations;
    for (const QString& url : urls) citations.push_back(citationOf(url));
    return distinct(citations);
}

std::vector<Citation> distinct(std::span<const Citation> citations) {
    std::vector<Citation> once;
    for (const Citation& citation : citations) {
        if (!citation.publisher.isEmpty() && std::ranges::count(once, citation) == 0) once.push_back(citation);
    }
    return once;
}

QString sourceLine(std::span<const Citation> citations, const QStringList& tools) {
    // With the rest of the sentence, this much fits across a column of a journal.
    constexpr qsizetype room = 32;
    QStringList names = tools + publishersByUse(citations);
    names.removeDuplicates();
    if (names.isEmpty()) return {};
    if (names.size() == 1) return Text::tr("Source: %1").arg(withFullStop(names.front()));
    qsizetype named = 1;
    while (named < names.size() && names.first(named + 1).join(", ").size() <= room) ++named;
    // "And 1 other" would take as much room as the name that it hides.
    if (names.size() - named <= 1) return Text::tr("Sources: %1.").arg(names.join(", "));
    return Text::tr("Sources: %1 and %n other(s).", nullptr, static_cast<int>(names.size() - named))
        .arg(names.first(named).join(", "));
}

QStringList referenceLines(std::span<const Citation> citations) {
    QStringList lines;
    for (const Citation& citation : distinct(citations)) {
        QStringList parts{QString("[%1]").arg(lines.size() + 1), withFullStop(citation.publisher),
                          withFullStop(citation.title), citation.url};
        lines << joined(parts, " ");
    }
    return lines;
}

QString referencesNote() {
    return Text::tr(
        "An AI model gathered Caudal's reference figures and their sources, and no person has checked "
        "them. Check a figure against its source before you publish it.");
}

QString figureCitation(const Chart& chart, QDate day) {
    QString figure =
        Text::tr("“%1”. Figure made with Caudal %2, %3.").arg(chart.title, CAUDAL_VERSION, QString::number(day.year()));
    const QStringList publishers = publishersByUse(chart.citations);
    if (publishers.isEmpty()) return figure;
    return figure + ' ' + Text::tr("Data from: %1").arg(withFullStop(publishers.join(", ")));
}

}  // namespace caudal
