#include "core/features/catalogue/catalogue.h"

#include <QRegularExpression>

#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/library/catalogue_match.h"

namespace caudal {
namespace {

/// A whole id or model string is one drive, although its words also occur in others. Anything else is a search.
CatalogueDrives drivesFor(const QStringList& operands) {
    static const QRegularExpression capacity = caseless(R"(\d ?[gt]b?\b)");
    const QString words = operands.join(' ');
    if (const CatalogueDrive* byId = catalogueDrive(words)) return {byId};
    const CatalogueDrives named = catalogueMatches(words);
    const CatalogueDrives searched = searchCatalogue(words);
    // A drive that only shares some words with a model string would pass for that model.
    const bool modelString =
        operands.size() == 1 && words.contains(capacity) && (searched.size() == 1 || words.contains('-'));
    if (named.empty() && modelString) return {};
    return named.empty() || (named.size() > 1 && searched.size() > named.size()) ? searched : named;
}

ExitStatus runCatalogue(const Arguments& arguments) {
    const CatalogueDrives found = drivesFor(arguments.operands());
    Table shown = buyingTable(found);
    shown.columns.push_back(textColumn("FILE"));
    Json drives = Json::array();
    for (const CatalogueDrive* listed : found) {
        const CatalogueDrive& drive = *listed;
        shown.rows[drives.size()].cells.emplace_back(drive.run.id);
        drives.push_back(toJson(drive.run));
        drives.back()["catalogue"] = {{"family", toJson(drive.family)},
                                      {"form_factor", toJson(drive.formFactor)},
                                      {"on_sale", drive.onSale},
                                      {"needs_server", drive.needsServer()}};
    }
    printResult(arguments, {{"runs", drives}},
                found.empty() ? paragraph(Text::tr("No drive in the catalogue matches these words."))
                              : aligned(shown) +
                                    (found.size() == 1 ? '\n' + aligned(datasheetTable(*found.front())) : QString()));
    return Done;
}

}  // namespace

Command catalogueCommand() {
    return {"catalogue",
            "[WORD...]",
            Text::tr("List the drives in the catalogue, or show one drive's figures and their references"),
            {},
            runCatalogue};
}

}  // namespace caudal
