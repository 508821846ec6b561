"""Users' rows: in memory, and in CSV, TSV, NumPy, Parquet and ROOT files."""
