// Tells a browser that is too old for Parlor so, where it would otherwise show a broken page.
// This is a classic script in the syntax of 2009, so that every browser can run it.

(function () {
  var ADVICE =
    "Parlor needs Safari 16.4 (iOS 16.4 on an iPhone or iPad), Chrome or Edge 111, Firefox 121, " +
    "or a later version. Update this browser, or open this page in another one.";

  /** Looks for the last feature to arrive in each of the oldest browsers that Parlor supports. */
  function isNewEnough() {
    try {
      // Before Safari 16.4, a pattern that looks behind is an error.
      new RegExp("(?<=a)b");
      // Chrome 111 brought `color-mix`, and Firefox 121 brought `:has`.
      return (
        CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))")
      );
    } catch (error) {
      return false;
    }
  }

  /**
   * @param {string} tag
   * @param {string} text
   */
  function element(tag, text) {
    var made = document.createElement(tag);
    made.textContent = text;
    return made;
  }

  if (isNewEnough()) return;

  // The page's styles may be unreadable here, so the message has only the browser's own.
  for (var index = 0; index < document.styleSheets.length; index++) {
    document.styleSheets[index].disabled = true;
  }
  var message = document.createElement("div");
  message.style.cssText = "max-width: 32em; margin: auto; padding: 1em; font: 18px/1.5 sans-serif";
  message.appendChild(element("h1", "This browser is too old for Parlor"));
  message.appendChild(element("p", ADVICE));
  // The page's other scripts may still run and write to the body, so the message goes beside it.
  document.body.style.display = "none";
  document.documentElement.appendChild(message);
})();
