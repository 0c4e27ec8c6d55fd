"""Private: the browser app's server. The page itself is in `static`, and knows no rules."""
