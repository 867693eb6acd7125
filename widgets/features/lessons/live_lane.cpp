#include "widgets/features/lessons/live_lane.h"

#include "core/features/drives/drives.h"
#include "core/features/test/test.h"
#include "core/presentation/test_words.h"
#include "widgets/kit/banners.h"
#include "widgets/kit/form_dialog.h"
#include "widgets/kit/section.h"
#include "widgets/pickers/place_chooser.h"

namespace caudal {

void askForLiveLane(QWidget* parent, LessonsState& state) {
    if (state.test.running()) return showError(parent, Text::tr("A test is already running. Wait for it to finish."));
    auto* dialog =
        new FormDialog(parent, Text::tr("Add a live lane"),
                       TestRequest().profile->words().name + " · " + costText(planFor({})), Text::tr("Start test"));
    auto* place = new PlaceChooser(state.drives, state.test, PlaceChooser::Offer::FoldersOnly);
    auto* caution = new Section;
    dialog->fields().addWidget(place);
    dialog->fields().addWidget(caution);
    const auto warn = [caution, &state] {
        caution->renew([&state](QVBoxLayout& column) {
            const Volume* volume = state.drives.inventory().volumeOf(state.test.request.path);
            if (const auto finding = volume != nullptr ? cautionBeforeTest(*volume, planFor({})) : std::nullopt)
                column.addWidget(makeBanner(*finding));
        });
    };
    warn();
    QObject::connect(place, &PlaceChooser::changed, caution, warn);
    dialog->setMinimumWidth(em(56));
    dialog->ask([&state, owner = parent->window()] {
        TestRequest request;
        request.path = state.test.request.path;
        if (request.path.isEmpty()) throw Failure::usage(Text::tr("Choose a folder to test"));
        state.test.request = request;
        const auto sayWhyNot = [&state, owner] {
            if (!state.test.refusal().isEmpty()) return showError(owner, state.test.refusal());
            if (trustedTestFor(state.test.result(), Metric::LargeRead) == nullptr &&
                state.test.result().outcome != Outcome::Cancelled)
                showError(owner, findingsOf(state.test.result()).front().title);
        };
        QObject::connect(&state.test, &TestFlow::stopped, owner, sayWhyNot, Qt::SingleShotConnection);
        state.lessons.race(false);
        state.test.start();
    });
}

}  // namespace caudal
