#pragma once

#include "widgets/pages/page.h"
#include "widgets/parts/searchable_table.h"

namespace caudal {

class LibraryPage : public Page {
    Q_OBJECT

public:
    explicit LibraryPage(Session& session);

protected:
    void build(QVBoxLayout& column) override;

private:
    QList<QWidget*> makeImportButtons();
    void addNotices(QVBoxLayout& column);
    QWidget* makeList();
    QLayout* makeActions(SearchableTable& list);

    QString query_;
    QStringList selected_;
};

}  // namespace caudal
