"""What the workshop shows of a draft map: its plain and painted pictures, and the test figure."""
