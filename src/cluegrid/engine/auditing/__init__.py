"""The searches behind `audit`: where a draft is loose, what clashes in it, and how to mend it."""
