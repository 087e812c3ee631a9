#include <gtest/gtest.h>

#include "cli/http/client.h"
#include "cli/http/server.h"

namespace plyground::cli::http {
namespace {

constexpr std::chrono::seconds kPatience(60);

Response echo(const Request& request) {
  return text_response(kOk, request.method + ' ' + request.path + ' ' +
                                std::string(value_of(request.query, "q")) + ' ' +
                                std::string(value_of(request.headers, "x-h")) + ' ' + request.body);
}

TEST(Address, ReadsEveryFormOfTheListenOption) {
  EXPECT_EQ(read_address(":3000").value(), (Address{"", 3000}));
  EXPECT_EQ(read_address("3000").value(), (Address{"", 3000}));
  EXPECT_EQ(read_address("0.0.0.0:80").value(), (Address{"0.0.0.0", 80}));
  EXPECT_EQ(read_address("[::1]:0").value(), (Address{"::1", 0}));
  for (const char* bad : {"", "host", "host:", ":65536", ":-1"}) EXPECT_FALSE(read_address(bad));
  EXPECT_EQ(url_of({"::1", 80}), "http://[::1]:80/");
}

TEST(Address, ReadsAServersUrl) {
  EXPECT_EQ(read_base_url("http://a:3000/").value(), (BaseUrl{{"a", 3000}, ""}));
  EXPECT_EQ(read_base_url("a/api/").value(), (BaseUrl{{"a", 80}, "/api"}));
  EXPECT_EQ(read_base_url("https://a").error().cause, Message("http:only_plain"));
  EXPECT_EQ(read_base_url("http://a/?token=t").error().cause, Message("http:bad_url"));
}

TEST(Http, CarriesEveryPartOfARequest) {
  const auto server = Server::start({}, echo).value();
  Client client({{"127.0.0.1", server->address().port}, "/base"});
  const Request request{"POST", "/a", {{"q", "先 &+="}}, {{"X-H", "h"}}, "{}"};
  EXPECT_EQ(client.send(request, kPatience).value().body, "POST /base/a 先 &+= h {}");
}

TEST(Http, RefusesAPortThatIsTaken) {
  const auto first = Server::start({}, echo).value();
  const auto second = Server::start(first->address(), echo);
  ASSERT_FALSE(second);
  EXPECT_EQ(second.error().cause.kind, "http:cannot_listen");
}

}  // namespace
}  // namespace plyground::cli::http
