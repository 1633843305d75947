# expect: RE {1}
# line: 7
# says: ZeroDivisionError
# cases: few
import threading

threading.Thread(target=lambda: 1 // 0).start()
