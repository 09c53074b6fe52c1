"""What an input must keep beyond its layout. Each kind of rule is one record, and `kinds.KINDS` lists them."""
