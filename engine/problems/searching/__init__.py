"""Problems that are solved by trying every choice."""
