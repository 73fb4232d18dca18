// Failing assertions, since those run the most of GoogleTest's own code.
#include <gtest/gtest-spi.h>
#include <gtest/gtest.h>

#include <string>

TEST(Workload, Messages) {
  for (int i = 0; i < 20000; i++) {
    SCOPED_TRACE(i);
    EXPECT_NONFATAL_FAILURE(EXPECT_EQ(std::string("a\nb\nc"), std::string("a\nx\nc")), "With diff");
    EXPECT_NONFATAL_FAILURE(EXPECT_NEAR(i, -1.5, 0.1), "exceeds");
  }
}

int main(int argc, char **argv) {
  testing::InitGoogleTest(&argc, argv);
  testing::TestEventListeners &listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  return RUN_ALL_TESTS();
}
