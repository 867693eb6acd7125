#pragma once

#include <variant>

#include "core/presentation/chart.h"
#include "core/presentation/finding.h"

namespace caudal {

struct Heading {
    QString text;
    int level = 1;
};

struct Paragraph {
    QString text;
    QString title;                    ///< In bold, on a line above the text.
    bool small = false;               ///< Small print, such as the key to a table.
    int linesToFillIn = 0;            ///< Ruled lines under the text, for handwriting.
    std::vector<Citation> citations;  ///< What it rests on. A finished document cites these in its text.
    QString italic;                   ///< The part of the text that is in italics, if any.
    QString address;                  ///< A web address after that part, which becomes a link.

    /// The text before the italics, the italics, and the text after them.
    std::array<QString, 3> spans() const;
};

using Block = std::variant<Heading, Paragraph, Finding, Table, Chart>;

/// A report or a handout, apart from its file format. All text is plain.
struct Document {
    QString title;
    QString subtitle;
    std::vector<Block> blocks;
    Table data;  ///< Every figure in one table, for CSV.
    /// A PDF is then exactly one page: it is reduced to fit, and refused if its text would be too small to read.
    bool onePage = false;
    std::vector<Citation> references;  ///< Those that a finished document cites, for BibTeX.

    void add(Block block) { blocks.push_back(std::move(block)); }
    void addIfAnyRows(const Table& table) {
        if (!table.rows.empty()) add(table);
    }
};

/// Calls the one of `handlers` that takes the block's kind.
template <class... Handlers>
void visitBlock(const Block& block, const Handlers&... handlers) {
    struct All : Handlers... {
        using Handlers::operator()...;
    };
    std::visit(All{handlers...}, block);
}

/// The document as text for a terminal or a forum, without the charts.
QString plainText(const Document& document);

}  // namespace caudal
