// Each TEST registers itself in a static constructor: without those, none would run.
#include <gtest/gtest.h>

#include <cstdio>
#include <map>
#include <string>

TEST(Workload, Strings) { EXPECT_EQ(std::string(3, 'a') + "b", "aaab"); }

TEST(Workload, Exceptions) { EXPECT_THROW((std::map<int, int>{}.at(1)), std::out_of_range); }

TEST(Workload, Floats) { EXPECT_DOUBLE_EQ(0.1 + 0.2, 0.3); }

TEST(Workload, MeantToFail) { EXPECT_EQ(1 + 1, 3); }

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::UnitTest &tests = *testing::UnitTest::GetInstance();
  delete tests.listeners().Release(tests.listeners().default_result_printer());
  bool failed = RUN_ALL_TESTS();
  std::printf("%d of %d passed\n", tests.successful_test_count(), tests.total_test_count());
  return !failed;
}
