if (location.hash === "#winners") import("./small-route.js");
else import("./print.js");
