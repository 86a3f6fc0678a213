"""The HTTP service: parse a request, call the library, answer in JSON or with the page."""
