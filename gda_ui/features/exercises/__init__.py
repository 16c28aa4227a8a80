"""Problems to work by hand, their marking, and sheets of them for a teacher."""
