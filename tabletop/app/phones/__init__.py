"""Phones on the big screen: joining, consent, and the touch pad."""
