#include "base/list.hpp"

#include <gtest/gtest.h>

#include <random>
#include <string>
#include <vector>

namespace sparkfield {
namespace {

// Makes the same random changes to a list and to a vector.
template <class T, class Make>
void expect_list_to_follow_vector(Make make) {
  std::mt19937 chance(1);
  List<T> list;
  std::vector<T> model;
  for (int turn = 0; turn < 4000; ++turn) {
    const T item = make(turn);
    const std::size_t size = chance() % 40;
    const std::size_t from = chance() % (model.size() + 1);
    const std::size_t to = from + chance() % (model.size() - from + 1);
    const auto is_early = [&](const T& other) { return other < item; };
    const auto on_both = [&](auto change) {
      change(list);
      change(model);
    };
    switch (chance() % 12) {
      case 0:
        on_both([&](auto& items) { items.resize(size); });
        break;
      case 1:
        on_both([&](auto& items) { items.resize(size, item); });
        break;
      case 2:
        on_both([&](auto& items) { items.assign(size, item); });
        break;
      case 3:
        on_both([&](auto& items) { items.insert(items.begin() + from, item); });
        break;
      case 4:
        on_both([&](auto& items) { items.erase(items.begin() + from, items.begin() + to); });
        break;
      case 5:
        list.erase_if(is_early);
        std::erase_if(model, is_early);
        break;
      case 6:
        list = List<T>(list);  // Has no room to spare, so the next item makes it grow.
        if (!model.empty()) on_both([](auto& items) { items.push_back(items.front()); });
        break;
      case 7:
        if (!model.empty()) on_both([](auto& items) { items.pop_back(); });
        break;
      default:
        on_both([&](auto& items) { items.emplace_back(item); });
    }
    ASSERT_EQ(std::vector<T>(list.begin(), list.end()), model) << "turn " << turn;
  }
}

TEST(List, FollowsAVectorOfPlainItems) {
  expect_list_to_follow_vector<int>([](int turn) { return turn * 37 % 101; });
}

TEST(List, FollowsAVectorOfItemsThatOwnMemory) {
  expect_list_to_follow_vector<std::string>([](int turn) { return std::string(turn * 37 % 101, 'x'); });
}

TEST(List, KeepsItsRoomWhenCopiedOverAndFreesItWhenMovedOver) {
  List<int> list(100);
  const int* const room = list.data();
  const List<int> few{1, 2, 3};
  list = few;
  EXPECT_EQ(list, few);
  EXPECT_EQ(list.data(), room);
  list = {};
  EXPECT_EQ(list.capacity(), 0U);
}

TEST(List, DoublesItsRoomAsItGrows) {
  List<char> list;
  for (int i = 0; i < 1000; ++i) list.push_back('x');
  EXPECT_EQ(list.capacity(), 1024U);
}

}  // namespace
}  // namespace sparkfield
