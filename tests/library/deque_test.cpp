// The same code on std::deque and on sequence.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <compare>
#include <deque>
#include <iterator>
#include <queue>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>

#include "rankring/sequence.hpp"

namespace {

using ::testing::ElementsAre;

template <class List>
class Deque : public ::testing::Test {};
using lists = ::testing::Types<std::deque<std::string>, rankring::sequence<std::string>>;
TYPED_TEST_SUITE(Deque, lists);

TYPED_TEST(Deque, ConstructsAssignsAndResizes) {
  EXPECT_THAT(TypeParam(2), ElementsAre("", ""));
  TypeParam list(2, "a");
  list.resize(3);
  list.resize(4, list.front());
  EXPECT_THAT(list, ElementsAre("a", "a", "", "a"));
  list.resize(1, "unused");
  EXPECT_THAT(list, ElementsAre("a"));
  list.assign(2, "b");
  EXPECT_THAT(list, ElementsAre("b", "b"));
  list.assign({"c"});
  EXPECT_THAT(list, ElementsAre("c"));
  list = {"d", "e"};
  EXPECT_THAT(list, ElementsAre("d", "e"));
  std::istringstream text("f g");
  list.assign(std::istream_iterator<std::string>(text), std::istream_iterator<std::string>());
  EXPECT_THAT(list, ElementsAre("f", "g"));
  EXPECT_THROW((void)list.at(2), std::out_of_range);
}

TYPED_TEST(Deque, InsertsAndErasesByIterator) {
  TypeParam list{"a", "z"};
  EXPECT_EQ(list.emplace_back(2U, 'y'), "yy");
  list.emplace_front(1U, '0') += '1';
  EXPECT_EQ(*list.emplace(list.begin() + 2, 2U, 'b'), "bb");
  EXPECT_EQ(*list.insert(list.cend() - 2, {"c", "d"}), "c");
  EXPECT_EQ(*list.insert(list.end(), 2, list[1]), "a");
  EXPECT_THAT(list, ElementsAre("01", "a", "bb", "c", "d", "z", "yy", "a", "a"));

  EXPECT_EQ(*list.erase(list.cbegin()), "a");
  EXPECT_EQ(*list.erase(list.begin() + 1, list.begin() + 3), "d");
  EXPECT_EQ(erase(list, "a"), 3U);
  EXPECT_EQ(erase_if(list, [](const std::string& each) { return each.size() == 2; }), 1U);
  list.erase(std::remove(list.begin(), list.end(), "d"), list.end());
  EXPECT_THAT(list, ElementsAre("z"));
}

TYPED_TEST(Deque, ASearchHoldsTheFrontWhileItPushes) {
  std::queue<std::string, TypeParam> open;
  std::size_t letters = 0;
  for (open.emplace(); !open.empty(); open.pop()) {
    const std::string& path = open.front();
    if (path.size() < 9) open.push(path + 'l'), open.push(path + 'r');
    letters += path.size();
  }
  EXPECT_EQ(letters, 8194U);
}

TYPED_TEST(Deque, NoEditAtAnEndMovesAnElement) {
  TypeParam list(100, "a");
  list.erase(list.begin() + 1, list.begin() + 98);  // the first leaf is left short
  const std::string* const held = &list[1];
  list.insert(list.begin(), 70, "b");
  list.emplace(list.begin(), "c");
  list.insert(list.end(), {"d", "e"});
  list.resize(300);
  list.erase(list.begin());
  list.erase(list.begin(), list.begin() + 70);
  list.erase(list.end() - 1);
  list.resize(2);
  EXPECT_EQ(&list.back(), held);
}

TYPED_TEST(Deque, Compares) {
  const TypeParam low{"a", "b"};
  EXPECT_TRUE(low < TypeParam{"b"});
  EXPECT_TRUE(low > TypeParam{"a"});
  EXPECT_TRUE((low <=> TypeParam(low)) == std::strong_ordering::equal);
}

TYPED_TEST(Deque, ServesTheAdaptors) {
  std::stack<std::string, TypeParam> stack;
  std::queue<std::string, TypeParam> queue;
  std::priority_queue<std::string, TypeParam> heap;
  TypeParam list{"<", ">"};
  auto out = std::inserter(list, list.begin() + 1);
  for (const char* each : {"b", "c", "a"}) {
    EXPECT_EQ(stack.emplace(each), each);
    queue.push(each);
    heap.push(each);
    *out++ = each;
  }
  stack.pop();
  queue.pop();
  heap.pop();
  EXPECT_EQ(stack.top() + queue.front() + heap.top(), "ccb");
  EXPECT_THAT(list, ElementsAre("<", "b", "c", "a", ">"));
}

}  // namespace
