#include "core/presentation/document_json.h"

#include "core/model/run_codes.h"

namespace caudal {

template <>
struct Codes<ColourRole> {
    using enum ColourRole;
    static constexpr Code<ColourRole> all[] = {{Blue, "blue"},     {Orange, "orange"}, {Green, "green"},
                                               {Purple, "purple"}, {Red, "red"},       {Grey, "grey"},
                                               {Violet, "violet"}, {Brown, "brown"},   {OwnDrive, "own-drive"}};
};

template <>
struct Codes<Scene::Tone> {
    using enum Scene::Tone;
    static constexpr Code<Scene::Tone> all[] = {{Blue, "blue"},     {Orange, "orange"}, {Green, "green"},
                                                {Purple, "purple"}, {Red, "red"},       {Grey, "grey"},
                                                {Violet, "violet"}, {Brown, "brown"},   {OwnDrive, "own-drive"},
                                                {Text, "text"},     {Track, "track"}};
};

template <>
struct Codes<Scene::Size> {
    using enum Scene::Size;
    static constexpr Code<Scene::Size> all[] = {{Small, "small"}, {Body, "body"}, {Strong, "strong"}, {Large, "large"}};
};

template <>
struct Codes<Scene::Shape::Kind> {
    using enum Scene::Shape::Kind;
    static constexpr Code<Scene::Shape::Kind> all[] = {{Box, "box"},
                                                       {Frame, "frame"},
                                                       {Dot, "dot"},
                                                       {Ring, "ring"},
                                                       {Line, "line"},
                                                       {ThinLine, "thin-line"},
                                                       {DashedLine, "dashed-line"},
                                                       {Text, "text"}};
};

template <>
struct Codes<Line::Stroke> {
    using enum Line::Stroke;
    static constexpr Code<Line::Stroke> all[] = {{Solid, "solid"}, {Dashed, "dashed"}, {DashedSteps, "dashed-steps"}};
};

template <>
struct Codes<Line::Marker> {
    using enum Line::Marker;
    static constexpr Code<Line::Marker> all[] = {
        {None, "none"}, {Circle, "circle"}, {Square, "square"}, {Diamond, "diamond"}, {Triangle, "triangle"}};
};

template <>
struct Codes<Column::Shown> {
    using enum Column::Shown;
    static constexpr Code<Column::Shown> all[] = {
        {Everywhere, "everywhere"}, {NotInCsv, "not-in-csv"}, {OnlyInCsv, "only-in-csv"}};
};

template <>
struct Codes<Finding::Weight> {
    using enum Finding::Weight;
    static constexpr Code<Finding::Weight> all[] = {
        {Problem, "problem"}, {Caution, "caution"}, {Note, "note"}, {Good, "good"}};
};

namespace {

// These keys are part of the format of a saved report, so they must outlast any renaming of the members.

template <class Owner, class Member>
struct Key {
    const char* name;
    Member Owner::*member;
};

template <class Owner, class Member>
Key(const char*, Member Owner::*) -> Key<Owner, Member>;

constexpr auto keysOf(const Citation& /*value*/) {
    using T = Citation;
    return std::tuple(Key{"publisher", &T::publisher}, Key{"title", &T::title}, Key{"url", &T::url},
                      Key{"kind", &T::kind}, Key{"year", &T::year}, Key{"consulted", &T::consulted});
}

constexpr auto keysOf(const Tick& /*value*/) {
    using T = Tick;
    return std::tuple(Key{"at", &T::at}, Key{"label", &T::label}, Key{"minor", &T::minor});
}

constexpr auto keysOf(const Axis& /*value*/) {
    using T = Axis;
    return std::tuple(Key{"title", &T::title}, Key{"log", &T::log}, Key{"min", &T::min}, Key{"max", &T::max},
                      Key{"ticks", &T::ticks});
}

constexpr auto keysOf(const Bar& /*value*/) {
    using T = Bar;
    return std::tuple(Key{"label", &T::label}, Key{"value", &T::value}, Key{"value_text", &T::valueText},
                      Key{"basis", &T::basis}, Key{"ceiling", &T::ceiling}, Key{"emphasised", &T::emphasised},
                      Key{"colour", &T::colour}, Key{"cells", &T::cells}, Key{"note", &T::note},
                      Key{"factor", &T::factor});
}

constexpr auto keysOf(const Point& /*value*/) {
    using T = Point;
    return std::tuple(Key{"x", &T::x}, Key{"y", &T::y}, Key{"label", &T::label}, Key{"doubtful", &T::doubtful},
                      Key{"marked", &T::marked}, Key{"low", &T::low}, Key{"high", &T::high});
}

constexpr auto keysOf(const Line& /*value*/) {
    using T = Line;
    return std::tuple(Key{"name", &T::name}, Key{"colour", &T::colour}, Key{"stroke", &T::stroke},
                      Key{"marker", &T::marker}, Key{"right_axis", &T::rightAxis}, Key{"points", &T::points},
                      Key{"end_notes", &T::endNotes}, Key{"end_factor", &T::endFactor});
}

constexpr auto keysOf(const Rule& /*value*/) {
    using T = Rule;
    return std::tuple(Key{"vertical", &T::vertical}, Key{"at", &T::at}, Key{"label", &T::label},
                      Key{"colour", &T::colour});
}

constexpr auto keysOf(const Band& /*value*/) {
    using T = Band;
    return std::tuple(Key{"from", &T::from}, Key{"to", &T::to}, Key{"label", &T::label});
}

constexpr auto keysOf(const GridCell& /*value*/) {
    using T = GridCell;
    return std::tuple(Key{"value", &T::value}, Key{"note", &T::note}, Key{"fill", &T::fill});
}

constexpr auto keysOf(const GridRow& /*value*/) {
    using T = GridRow;
    return std::tuple(Key{"label", &T::label}, Key{"note", &T::note}, Key{"cells", &T::cells});
}

constexpr auto keysOf(const Scene::Shape& /*value*/) {
    using T = Scene::Shape;
    return std::tuple(Key{"kind", &T::kind}, Key{"tone", &T::tone}, Key{"box", &T::box}, Key{"points", &T::points},
                      Key{"text", &T::text}, Key{"size", &T::size}, Key{"side", &T::side},
                      Key{"clears_lines", &T::clearsLines});
}

constexpr auto keysOf(const Scene& /*value*/) {
    using T = Scene;
    return std::tuple(Key{"shapes", &T::shapes}, Key{"height", &T::height});
}

constexpr auto keysOf(const Cell& /*value*/) {
    using T = Cell;
    return std::tuple(Key{"text", &T::text}, Key{"value", &T::value});
}

constexpr auto keysOf(const Column& /*value*/) {
    using T = Column;
    return std::tuple(Key{"title", &T::title}, Key{"numeric", &T::numeric}, Key{"unit", &T::unit},
                      Key{"shown", &T::shown});
}

constexpr auto keysOf(const Row& /*value*/) {
    using T = Row;
    return std::tuple(Key{"cells", &T::cells}, Key{"emphasised", &T::emphasised});
}

constexpr auto keysOf(const Table& /*value*/) {
    using T = Table;
    return std::tuple(Key{"title", &T::title}, Key{"columns", &T::columns}, Key{"rows", &T::rows},
                      Key{"columns_chosen", &T::columnsChosen}, Key{"name_columns", &T::nameColumns});
}

constexpr auto keysOf(const Chart& /*value*/) {
    using T = Chart;
    return std::tuple(Key{"title", &T::title}, Key{"subtitle", &T::subtitle}, Key{"footnote", &T::footnote},
                      Key{"remark", &T::remark}, Key{"x", &T::x}, Key{"y", &T::y}, Key{"right_axis", &T::rightAxis},
                      Key{"bars", &T::bars}, Key{"lines", &T::lines}, Key{"rules", &T::rules}, Key{"bands", &T::bands},
                      Key{"grid_columns", &T::gridColumns}, Key{"grid", &T::grid}, Key{"table", &T::table},
                      Key{"scene", &T::scene}, Key{"bar_columns", &T::barColumns}, Key{"factor_title", &T::factorTitle},
                      Key{"baseline", &T::baseline}, Key{"estimates", &T::estimates}, Key{"large", &T::large},
                      Key{"citations", &T::citations});
}

constexpr auto keysOf(const Heading& /*value*/) {
    using T = Heading;
    return std::tuple(Key{"text", &T::text}, Key{"level", &T::level});
}

constexpr auto keysOf(const Paragraph& /*value*/) {
    using T = Paragraph;
    return std::tuple(Key{"text", &T::text}, Key{"title", &T::title}, Key{"small", &T::small},
                      Key{"lines_to_fill_in", &T::linesToFillIn}, Key{"citations", &T::citations});
}

constexpr auto keysOf(const Finding& /*value*/) {
    using T = Finding;
    return std::tuple(Key{"weight", &T::weight}, Key{"title", &T::title}, Key{"text", &T::text});
}

constexpr std::array blockKeys{"heading", "paragraph", "finding", "table", "chart"};

template <class T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
concept List = !std::is_same_v<T, QString> && requires(T list) {
    list.emplace_back();
};

// A string converts to a Cell, and has no keys for all that.
template <class T>
concept Keyed = !std::is_same_v<T, QString> && requires(T value) {
    keysOf(value);
};

template <class T>
Json jsonOfPart(const T& value) {
    if constexpr (Optional<T>) {
        return value ? jsonOfPart(*value) : Json();
    } else if constexpr (List<T>) {
        Json items = Json::array();
        for (const auto& item : value) items.push_back(jsonOfPart(item));
        return items;
    } else if constexpr (std::is_same_v<T, QPointF>) {
        return {value.x(), value.y()};
    } else if constexpr (std::is_same_v<T, QRectF>) {
        return {value.x(), value.y(), value.width(), value.height()};
    } else if constexpr (std::is_same_v<T, Qt::Alignment>) {
        return value.toInt();
    } else if constexpr (Keyed<T>) {
        static const T usual{};
        Json object = Json::object();
        const auto put = [&](const auto& key) {
            if (Json json = jsonOfPart(value.*key.member); json != jsonOfPart(usual.*key.member))
                object[key.name] = std::move(json);
        };
        std::apply([&put](const auto&... keys) { (put(keys), ...); }, keysOf(value));
        return object;
    } else {
        return toJson(value);
    }
}

template <class T>
void readPart(const JsonValue& json, T& value) {
    if (!json.present()) return;
    if constexpr (Optional<T>) {
        readPart(json, value.emplace());
    } else if constexpr (List<T>) {
        for (const JsonValue& item : json.items()) readPart(item, value.emplace_back());
    } else if constexpr (std::is_same_v<T, QPointF> || std::is_same_v<T, QRectF>) {
        std::vector<double> numbers;
        readPart(json, numbers);
        if (numbers.size() != sizeof(T) / sizeof(double)) json.reject();
        if constexpr (std::is_same_v<T, QPointF>) value = {numbers[0], numbers[1]};
        if constexpr (std::is_same_v<T, QRectF>) value = {numbers[0], numbers[1], numbers[2], numbers[3]};
    } else if constexpr (std::is_same_v<T, Qt::Alignment>) {
        value = Qt::Alignment::fromInt(json.require<int>());
    } else if constexpr (Keyed<T>) {
        std::apply([&](const auto&... keys) { (readPart(json[keys.name], value.*keys.member), ...); }, keysOf(value));
    } else if constexpr (std::is_same_v<T, QString>) {
        value = json.text();
    } else if constexpr (std::is_same_v<T, double>) {
        value = json.signedNumber();
    } else {
        value = static_cast<T>(json.require<std::conditional_t<std::is_same_v<T, std::size_t>, int, T>>());
    }
}

bool isSound(const Table& table) {
    const auto complete = [&table](const Row& row) { return row.cells.size() == table.columns.size(); };
    return std::ranges::all_of(table.rows, complete) && (table.rows.empty() || !table.columns.empty());
}

bool isSound(const Axis& axis) { return axis.min <= axis.max && (!axis.log || axis.min > 0); }

bool isSound(const Chart& chart) {
    constexpr double tallestScene = 1000;
    return isSound(chart.table) && isSound(chart.x) && isSound(chart.y) && chart.barColumns.size() != 1 &&
           (chart.rightAxis ? isSound(*chart.rightAxis) : std::ranges::none_of(chart.lines, &Line::rightAxis)) &&
           (chart.grid.empty() || !chart.gridColumns.isEmpty()) &&
           std::abs(chart.scene.height.value_or(0)) <= tallestScene;
}

bool isSound(const Paragraph& words) { return words.linesToFillIn <= 50; }

bool isSound(const Heading& heading) { return heading.level == 1 || heading.level == 2; }

template <std::size_t Index = 0>
Block readBlock(const JsonValue& json) {
    if constexpr (Index == blockKeys.size()) {
        json.reject();
    } else {
        const JsonValue contents = json[blockKeys[Index]];
        if (!contents.present()) return readBlock<Index + 1>(json);
        std::variant_alternative_t<Index, Block> block;
        readPart(contents, block);
        if constexpr (requires { isSound(block); }) {
            if (!isSound(block)) contents.reject();
        }
        return block;
    }
}

}  // namespace

Json toJson(const Document& document) {
    Json blocks = Json::array();
    for (const Block& block : document.blocks)
        blocks.push_back(
            {{blockKeys.at(block.index()), std::visit([](const auto& part) { return jsonOfPart(part); }, block)}});
    return {{"title", toJson(document.title)}, {"blocks", blocks}};
}

Document readDocument(const JsonValue& json) {
    Document document{json["title"].text()};
    for (const JsonValue& block : json["blocks"].items()) document.add(readBlock(block));
    return document;
}

}  // namespace caudal
