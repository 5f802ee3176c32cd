// The header from C++: owners become unique_ptrs, and a status an exception.
#include <iostream>
#include <memory>
#include <stdexcept>
#include <tengen/tengen.h>

// Calls a function that hands over a T, and frees that with `release`.
template <typename T, typename Make, typename... Arguments>
static std::unique_ptr<T, void (*)(T *)> own(void (*release)(T *), Make make,
                                             Arguments... arguments)
{
    T *made;
    tg_error err;
    if (make(&made, arguments..., &err) != TG_OK)
        throw std::runtime_error(err.message);
    return {made, release};
}

int main()
{
    try {
        auto board = own(tg_graph_free, tg_graph_named, "19");
        auto game =
            own(tg_game_free, tg_game_new, board.get(), &tg_preset_find("japanese")->rules, 9);
        std::cout << tg_position_colour_count(tg_game_position(game.get()), TG_BLACK)
                  << " stones, and " << tg_colour_name(tg_game_to_move(game.get())) << " to move\n";
        own(tg_graph_free, tg_graph_named, "99");
    } catch (const std::runtime_error &error) {
        std::cout << "Refused: " << error.what() << '\n';
    }
}
