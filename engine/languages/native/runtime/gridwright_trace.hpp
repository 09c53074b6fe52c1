// The C++ half of gridwright_trace.h. Its templates take anything, and ignore what is neither a table nor a queue.
#include <type_traits>
#include <utility>

#define GW_WROTE(targets, ...) gw::wrote(targets, (__VA_ARGS__))

namespace gw {

// Stands for an array whose lengths are variables, which no template can take.
template <class Cell, int Depth> struct Span {
    const Cell* first;
    size_t sizes[Depth + 1];
    size_t size() const { return sizes[1] ? sizes[0] / sizes[1] : 0; }
    decltype(auto) operator[](size_t at) const {
        if constexpr (Depth == 1) {
            return first[at];
        } else {
            Span<Cell, Depth - 1> below{first + at * (sizes[1] / sizeof(Cell)), {}};
            for (int level = 0; level < Depth; level++) below.sizes[level] = sizes[level + 1];
            return below;
        }
    }
};

template <class Cell, class... Sizes> Span<Cell, sizeof...(Sizes)> span(const Cell* first, Sizes... sizes) {
    return {first, {sizes..., sizeof(Cell)}};
}

#define GW_TRAIT(name, ...) \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, std::void_t<__VA_ARGS__>> = true;
GW_TRAIT(is_sized, decltype(std::declval<const T&>().size()), decltype(std::declval<const T&>()[0]))
GW_TRAIT(is_keyed, typename T::key_type)
GW_TRAIT(is_map, typename T::mapped_type)
GW_TRAIT(is_string, typename T::traits_type)
GW_TRAIT(is_adapter, typename T::container_type)
GW_TRAIT(is_iterable, decltype(std::declval<const T&>().size()), decltype(*std::declval<const T&>().begin()))
GW_TRAIT(is_tuple, decltype(std::tuple_size<T>::value))
GW_TRAIT(is_span, decltype(T::sizes), decltype(T::first))
GW_TRAIT(is_record, decltype(std::declval<const T&>().gw_spell()))
#undef GW_TRAIT

template <class T> using Bare = std::remove_cv_t<std::remove_reference_t<T>>;
template <class T> using Below = Bare<decltype(std::declval<const T&>()[0])>;

// Returns how many indices lead to a number, or a negative number if they lead to anything else.
template <class T> constexpr int rank_of() {
    if constexpr (std::is_arithmetic_v<T>) return 0;
    else if constexpr (std::is_array_v<T>) return 1 + rank_of<Bare<std::remove_extent_t<T>>>();
    else if constexpr (std::is_pointer_v<T>) {
        using Pointee = Bare<std::remove_pointer_t<T>>;
        if constexpr (std::is_class_v<Pointee> && !is_string<Pointee>) return -9;
        else return 1 + rank_of<Pointee>();
    }
    else if constexpr (is_sized<T> && !is_keyed<T>) return 1 + rank_of<Below<T>>();
    else if constexpr (std::is_class_v<T> && std::is_convertible_v<T, bool>) return 0;  // A bit of a vector<bool>.
    else return -9;
}

template <class T> constexpr bool is_indexed = std::is_array_v<T> || is_span<T> || (is_sized<T> && !is_keyed<T>);

// Says whether a value is a number, a record, or a list of those that can be spelled.
template <class T> constexpr bool is_shown() {
    if constexpr (std::is_arithmetic_v<T> || is_record<T>) return true;
    else if constexpr (std::is_array_v<T>) return std::extent_v<T> && is_shown<Bare<std::remove_extent_t<T>>>();
    else if constexpr (is_adapter<T>) return is_shown<typename T::container_type>();
    else if constexpr (is_iterable<T>) return is_shown<typename T::value_type>();
    else if constexpr (is_span<T>) return rank_of<T>() == 1;
    else return is_tuple<T>;
}

// Returns how many indices lead to a cell. A record is a cell, and so is a list that lies in a plain array of rows.
template <class T> constexpr int cell_rank() {
    if constexpr (is_indexed<T>) {
        if constexpr (is_indexed<Below<T>>) {
            using Cell = Below<Below<T>>;
            constexpr bool grows = std::is_array_v<Below<T>> && is_iterable<Cell> && !is_tuple<Cell>;
            if constexpr (rank_of<T>() < 0 || grows) return is_shown<Cell>() ? 2 : -1;
        }
    }
    return rank_of<T>();
}

template <class T> constexpr bool ends_in_string() {
    if constexpr (rank_of<T>() < 1) return false;
    else if constexpr (rank_of<T>() == 1) return is_string<T>;
    else return ends_in_string<Below<T>>();
}

template <int Rank, class T> gw_number length_in(const T& level, const gw_number* cell, int axis) {
    if constexpr (Rank > 1) {
        if (axis) return length_in<Rank - 1>(level[*cell], cell + 1, axis - 1);
    }
    if constexpr (std::is_array_v<T>) return std::extent_v<T> ? gw_number(std::extent_v<T>) : -1;
    else if constexpr (std::is_pointer_v<T>) return gw_block_size(level) < 0 ? -1 : gw_block_size(level) / sizeof *level;
    else return level.size();
}

template <class Adapter> struct Opened : Adapter {
    static const auto& inside(const Adapter& adapter) { return adapter.*&Opened::c; }
};

template <class T> void spell(const T& value);

template <int Rank, class T> gw_value value_in(const T& level, const gw_number* cell) {
    if constexpr (Rank > 0) return value_in<Rank - 1>(level[*cell], cell + 1);
    else if constexpr (rank_of<T>() != 0 || is_record<T>) return spell(level), gw_text();
    else if constexpr (std::is_floating_point_v<T>) return gw_real(level);
    else if constexpr (std::is_same_v<T, char>) return {GW_TEXT, static_cast<unsigned char>(level)};
    else if constexpr (std::is_same_v<T, bool>) return {GW_TRUTH, *reinterpret_cast<const unsigned char*>(&level) != 0};
    else if constexpr (std::is_class_v<T>) return {GW_TRUTH, static_cast<bool>(level)};
    else return {GW_NUMBER, static_cast<gw_number>(level)};
}

template <class T> void add_field(const char* name, const T& value) {
    gw_add_item(name);
    if constexpr (is_shown<T>() && rank_of<T>() < 2) spell(value);
    else gw_add_text("?", 1);
}

template <class T, size_t... At> void add_parts(const T& parts, std::index_sequence<At...>) {
    using std::get;
    (add_field("", get<At>(parts)), ...);
}

template <class T> void spell(const T& value) {
    if constexpr (std::is_arithmetic_v<T>) {
        gw_add_value(value_in<0>(value, nullptr));
    } else if constexpr (is_string<T> && is_sized<T>) {
        gw_add_text("'", 1), gw_add_text(reinterpret_cast<const char*>(value.data()), value.size()), gw_add_text("'", 1);
    } else if constexpr (is_adapter<T>) {
        spell(Opened<T>::inside(value));
    } else if constexpr (is_record<T> || (is_tuple<T> && !is_iterable<T>)) {
        gw_add_text("(", 1);
        if constexpr (is_record<T>) value.gw_spell();
        else add_parts(value, std::make_index_sequence<std::tuple_size<T>::value>());
        gw_add_text(")", 1);
    } else {
        size_t count = 0;
        auto add = [&](const auto& item) {
            if (count++ < GW_MOST_ITEMS) return add_field("", item), true;
            return gw_add_text(", \xe2\x80\xa6", 5), false;
        };
        gw_add_text("[", 1);
        if constexpr (is_span<T>) while (count < value.size() && add(value[count])) {}
        else for (const auto& item : value) if (!add(item)) break;
        gw_add_text("]", 1);
    }
}

template <class T> constexpr bool is_table = cell_rank<T>() == 2 || cell_rank<T>() == 3;

template <class T> void assigned(int site, int slot, const T& value) {
    if constexpr (is_shown<T>() && !is_table<T>) gw_assigned(site, slot, value_in<0>(value, nullptr));
}

template <class Variable, class T> T then_assigned(int site, int slot, const Variable& variable, T&& result) {
    assigned(site, slot, variable);
    return static_cast<T&&>(result);
}

// Stands between a stream and its buffer for one statement, and records what passes.
template <class Stream> class Tee : std::remove_pointer_t<decltype(std::declval<Stream&>().rdbuf())> {
    using Buffer = std::remove_pointer_t<decltype(std::declval<Stream&>().rdbuf())>;
    using Count = decltype(std::declval<Buffer&>().sputn("", 0));
    int site;
    Stream& stream;
    Buffer* own;

    Count xsputn(const char* text, Count length) override { return gw_printed(site, text, length), own->sputn(text, length); }
    int sync() override { return own->pubsync(); }
    int overflow(int code) override {
        char character = code;
        return code < 0 ? 0 : (gw_printed(site, &character, 1), own->sputc(character));
    }

public:
    Tee(int site, Stream& stream) : site(site), stream(stream), own(stream.rdbuf()) { if (stream.good()) stream.rdbuf(this); }
    ~Tee() { if (stream.rdbuf() == this) stream.rdbuf(own); }
};

template <class T> gw_table described(const T& value) {
    gw_table table{&value, &value, cell_rank<T>(), ends_in_string<T>()};
    if constexpr (std::is_pointer_v<T>) table.identity = value;
    if constexpr (is_span<T>) table.identity = value.first;
    table.length = [](const gw_table* of, const gw_number* cell, int axis) {
        return length_in<cell_rank<T>()>(*static_cast<const T*>(of->data), cell, axis);
    };
    table.value = [](const gw_table* of, const gw_number* cell) { return value_in<cell_rank<T>()>(*static_cast<const T*>(of->data), cell); };
    return table;
}

struct Entry {
    gw_number bits = 0;
    int width = 0;

    template <class T, size_t... At> void take_each(const T& parts, std::index_sequence<At...>) {
        using std::get;
        (take(get<At>(parts)), ...);
    }

    template <class T> void take(const T& part) {
        if constexpr (std::is_same_v<T, bool> || std::is_same_v<T, char>) {
        } else if constexpr (std::is_integral_v<T>) {
            gw_number number = part;
            number = number < -32768 ? -32768 : number > 32767 ? 32767 : number;
            if (width < 4) bits |= (number & 0xffffULL) << 16 * width++;
        } else if constexpr (is_iterable<T>) {
            if (part.size() <= 4) for (const auto& each : part) take(each);
        } else if constexpr (is_tuple<T>) {
            take_each(part, std::make_index_sequence<std::tuple_size<T>::value>());
        } else if constexpr (std::is_class_v<T> && std::is_trivially_copyable_v<T> && alignof(T) >= 4) {
            std::conditional_t<alignof(T) == 8, gw_number, int> fields[sizeof(T) / (alignof(T) == 8 ? 8 : 4)];
            __builtin_memcpy(fields, &part, sizeof fields);
            for (auto field : fields) take(field);
        }
    }
};

template <class T> void probe_queue(int site, const T& queue, int how) {
    if constexpr (std::is_class_v<Bare<decltype(*queue.begin())>>) {
        int width = 0;
        if (gw_number* entries = gw_entries(queue.size())) {
            for (const auto& each : queue) {
                Entry entry;
                entry.take(each);
                *entries++ = entry.bits;
                width = entry.width;
            }
        }
        gw_queue(site, &queue, queue.size(), width, is_keyed<T>, how);
    }
}

template <class T> void probe(int site, const T& value, int how) {
    if constexpr (is_table<T>) {
        gw_table table = described(value);
        gw_probe(site, &table, how);
    } else if constexpr (is_adapter<T>) {
        probe_queue(site, Opened<T>::inside(value), how);
    } else if constexpr (is_iterable<T> && !is_map<T>) {
        probe_queue(site, value, how);
    }
}

template <class T> gw_number number(T value) {
    if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) return static_cast<gw_number>(value);
    else return 0;
}

// Takes one index of a subscript, and hands it back. The last has an `action`.
template <class T, class Index> Index at(int site, const T& value, int axis, int action, Index index) {
    if constexpr (is_table<T>) {
        gw_table table = described(value);
        gw_access(site, &table, axis, action, number(index));
    } else if (action & GW_WRITES) {
        gw_access(site, nullptr, 0, GW_WRITES, 0);
    }
    return index;
}

template <class T> T wrote(int targets, T&& result) {
    gw_wrote(targets);
    return static_cast<T&&>(result);
}

// For an assignment through a reference into a table, in the midst of an expression.
template <class Table, class T> T probed(int site, const Table& table, T&& result) {
    probe(site, table, GW_MENTIONED);
    return static_cast<T&&>(result);
}

inline size_t last_count;
inline size_t counted(size_t count) { return last_count = count; }
template <class T> T* allocated(T* start) { return gw_block(start, last_count * sizeof(T)), start; }
template <class T> T* released(T* start) { return gw_forget(start), start; }

}  // namespace gw
