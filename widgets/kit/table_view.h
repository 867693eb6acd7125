#pragma once

#include <QTableView>

#include <set>

#include "widgets/kit/table_model.h"

namespace caudal {

/// A table that sorts on a click and copies as a table. Numbers keep their width, and text takes what is left.
class TableView : public QTableView {
    Q_OBJECT
public:
    enum class Height {
        AllRows,  ///< Text wraps, and the page scrolls.
        Scrolls,  ///< For thousands of rows: each is one line.
    };

    explicit TableView(const Table& table = {}, Height height = Height::AllRows);

    void setTable(const Table& table);
    /// Positions in the table as it was given.
    std::vector<std::size_t> selectedSourceRows() const;
    void selectSourceRows(const std::set<std::size_t>& rows);
    /// These rows, or all of them, to the clipboard.
    void copy(const QList<int>& rows = {}) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QList<int> selectedRowNumbers() const;
    void fit();
    /// Says whether they all fit in the width.
    bool fitColumns(bool breakTitles);

    TableModel* model_;
    Height height_;
};

}  // namespace caudal
