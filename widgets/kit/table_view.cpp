#include "widgets/kit/table_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include <numeric>

#include "core/presentation/table_text.h"
#include "widgets/kit/theme.h"

namespace caudal {
namespace {

class PaddedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const QVariant background = selected ? colours().accentEdge : index.data(Qt::BackgroundRole);
        if (background.isValid()) painter->fillRect(option.rect, background.value<QColor>());
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), colours().rated);
        QStyleOptionViewItem inner = option;
        inner.rect.adjust(padding, 0, -padding, 0);
        inner.state &= ~(QStyle::State_HasFocus | QStyle::State_MouseOver);
        QStyledItemDelegate::paint(painter, inner, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem inner = option;
        inner.rect.adjust(padding, 0, -padding, 0);
        return QStyledItemDelegate::sizeHint(inner, index) + QSize(2 * padding + 2, em(1.1));
    }

private:
    static constexpr int padding = 9;
};

}  // namespace

TableView::TableView(const Table& table, Height height) : model_(new TableModel(this)), height_(height) {
    setModel(model_);
    setItemDelegate(new PaddedCells(this));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(em(2.4));
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    // Sorting resets the model, which drops the selection.
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        const std::vector<std::size_t> selected = selectedSourceRows();
        model_->sort(column, order);
        selectSourceRows({selected.begin(), selected.end()});
    });
    // The model puts an arrow in the title, since the style's would cover it.
    horizontalHeader()->setSectionsClickable(true);
    if (height == Height::AllRows) setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(model_, &QAbstractItemModel::modelReset, this, &TableView::fit);
    setTable(table);
}

void TableView::setTable(const Table& table) {
    setAccessibleName(table.title);
    model_->setTable(table);
}

QList<int> TableView::selectedRowNumbers() const {
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) rows << row;
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    return rows;
}

std::vector<std::size_t> TableView::selectedSourceRows() const {
    std::vector<std::size_t> rows;
    for (const int row : selectedRowNumbers()) rows.push_back(model_->sourceRow(row));
    return rows;
}

void TableView::selectSourceRows(const std::set<std::size_t>& rows) {
    QItemSelection selection;
    for (int row = 0; row < model_->rowCount(); ++row) {
        if (!rows.contains(model_->sourceRow(row))) continue;
        const QModelIndex index = model_->index(row, 0);
        // Neighbours share a range, because a selection of thousands of ranges takes seconds.
        if (!selection.isEmpty() && selection.back().bottom() + 1 == row)
            selection.back() = {selection.back().topLeft(), index};
        else
            selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void TableView::copy(const QList<int>& rows) const {
    const Table table = model_->tableOf(rows);
    auto* contents = new QMimeData;
    contents->setText(tabSeparated(table));
    contents->setHtml(htmlToPaste(table));
    QGuiApplication::clipboard()->setMimeData(contents);
}

void TableView::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) fit();
}

void TableView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Copy)) return copy(selectedRowNumbers());
    QTableView::keyPressEvent(event);
}

bool TableView::fitColumns(bool breakTitles) {
    const int columns = model_->columnCount();
    model_->setTitlesBroken(breakTitles);
    QList<int> widths;
    QList<int> least;
    for (int column = 0; column < columns; ++column) {
        const int title = horizontalHeader()->sectionSizeHint(column);
        widths << std::max(sizeHintForColumn(column), title);
        const bool numeric =
            (model_->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0;
        least << (numeric ? widths.back() : std::clamp(em(9.5), title, widths.back()));
    }
    // The widest text gives way first; spare room is shared out.
    int spare = viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0);
    for (bool gave = true; spare < 0 && gave;) {
        int widest = -1;
        for (int column = 0; column < columns; ++column) {
            if (widths[column] > least[column] && (widest < 0 || widths[column] > widths[widest])) widest = column;
        }
        if ((gave = widest >= 0)) {
            --widths[widest];
            ++spare;
        }
    }
    for (int column = 0; column < columns; ++column)
        setColumnWidth(column, widths[column] + (std::max(spare, 0) + column) / columns);
    return spare >= 0;
}

void TableView::fit() {
    if (model_->columnCount() == 0) return;
    setWordWrap(false);
    const bool fits = fitColumns(false) || fitColumns(true);
    updateGeometries();
    if (height_ == Height::Scrolls) return;

    setWordWrap(true);
    resizeRowsToContents();
    setFixedHeight(horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth() +
                   (fits ? 0 : horizontalScrollBar()->sizeHint().height()));
}

}  // namespace caudal
