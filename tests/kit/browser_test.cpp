// The driver itself: each engine does the same with a small page.
#include "kit/browser.h"

#include "base/error.h"
#include "kit/testing.h"

namespace coursekit {
namespace {

constexpr std::string_view kDriverPage = R"html(<!doctype html>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'nonce-a'; style-src 'unsafe-inline'">
<input id="field"> <input id="box" type="checkbox"> <a id="onward" href="next.html">Next</a>
<button id="unseen" hidden>Hidden</button>
<p style="margin-top: 3000px"><button id="save">Save</button></p>
<script nonce="a">
  const keys = [];
  addEventListener('keydown', event => keys.push(event.key));
  save.onclick = event => {
    localStorage.text = field.value + event.isTrusted;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([field.value], {type: 'text/csv'}));
    link.download = 'saved.csv';
    link.click();
  };
</script>)html";

class Browsers : public InFolder {
 protected:
  void drive(Engine engine, const std::string& agent) {
    write_file(at("page.html"), kDriverPage);
    write_file(at("next.html"), "<!doctype html><title>Next</title>");
    Browser browser(at(""), engine);
    browser.open(at("page.html"));
    EXPECT_THAT(browser.ask("navigator.userAgent"), HasSubstr(agent));
    EXPECT_EQ(browser.ask("keys.length; [1.5, 'a', box.checked]"), R"([1.5,"a",false])");
    EXPECT_EQ(browser.ask("({a: undefined === window.b, c: null})"), R"({"a":true,"c":null})");
    const std::string long_text(70'000, 'x');
    EXPECT_EQ(browser.ask("'" + long_text + "'"), long_text);
    EXPECT_THROW(browser.leave_by("missing.name"), ScriptError);
    EXPECT_THROW(browser.click("#unseen"), Error);

    browser.click("#field");
    browser.type("Zé \"=");
    for (const char* key : {"Tab", "Space", "ArrowUp", "ArrowDown", "Escape"}) browser.press(key);
    EXPECT_EQ(browser.ask("keys.join()"), "Z,é, ,\",=,Tab, ,ArrowUp,ArrowDown,Escape");
    EXPECT_EQ(browser.ask("field.value + box.checked"), "Zé \"=true");

    browser.click("#save");
    EXPECT_EQ(browser.ask("document.activeElement.id"), "save");
    const fs::path saved = at("saved.csv");
    ASSERT_TRUE(eventually([&] { return fs::exists(saved) && !read_file(saved).empty(); }));
    EXPECT_EQ(read_file(saved), "Zé \"=");

    Browser other(at(""), engine);
    other.open(at("page.html"));
    EXPECT_EQ(other.ask("localStorage.length"), "0");
    browser.leave_by("location.reload()");
    EXPECT_EQ(browser.ask("localStorage.text + keys.length"), "Zé \"=true0");

    browser.ask("onward.focus()");
    browser.press("Enter");
    browser.wait_for("document.title === 'Next' && document.readyState === 'complete'");
    browser.leave_by("history.back()");
    EXPECT_EQ(browser.ask("onward.textContent + keys.length"), "Next0");
  }
};

TEST_F(Browsers, Chromium) {
  drive(Engine::kChromium, "Chrome/");
}

TEST_F(Browsers, Firefox) {
  drive(Engine::kFirefox, "Firefox/");
}

}  // namespace
}  // namespace coursekit
