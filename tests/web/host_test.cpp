#include "web/ui/host.h"

#include <gtest/gtest.h>

namespace plyground::web {
namespace {

TEST(Host, KeepsAllButJobsForTheRealViewDuringAnExport) {
  Host host;
  host.allow_only_jobs(true);
  host.deliver({"report"});
  host.deliver({"job", 1});
  host.send({"status"});
  host.send({"job", 2});
  EXPECT_TRUE(host.receive("report").empty());
  EXPECT_EQ(host.receive("job", 1).size(), 1U);
  const std::vector<HostMessage> sent = host.take_outbox();
  ASSERT_EQ(sent.size(), 1U);
  EXPECT_EQ(sent.front().topic, "job");

  host.allow_only_jobs(false);
  EXPECT_EQ(host.receive("report").size(), 1U);
}

}  // namespace
}  // namespace plyground::web
