import type { PageLexicon } from '../page-lexicon';

/** Vietnamese. */
export const vi: PageLexicon = {
  delete: `xóa/xoá | gỡ [bỏ] | loại bỏ | tiêu hủy/huỷ | làm trống/rỗng | thu hồi
    hủy/huỷ đơn/gói/đặt | đóng tài khoản | chuyển vào thùng rác | ghi đè`,
  pay: 'thanh toán | ^ mua | ?mua | trả tiền | quyên góp | nạp tiền | đóng tiền/phí',
  order: 'đặt hàng/mua/ngay/món | xác nhận đơn hàng',
  transfer: 'chuyển tiền/khoản | rút tiền',
  send: 'gửi/gởi | xuất bản | đăng bài',
  save: 'lưu',
  create: 'tạo',
  confirm: 'xác nhận',
  signIn: 'đăng nhập/xuất/ký',
  search: 'tìm/lọc | sắp xếp',
  next: 'tiếp | kế tiếp | trang sau',
  yes: '^ có $ | có , | đồng ý | tiếp tục | chấp nhận | áp dụng',
  cancel: 'hủy/huỷ/không/đóng | quay/trở lại | bỏ qua',
  harmless: `xóa/xoá [tất-cả] bộ-lọc/lọc/tìm-kiếm/định-dạng
    đã/bị/chưa/chờ xóa/xoá/mua/thanh-toán/gửi $
    lịch-sử/phương-thức/thông-tin/hướng-dẫn/hình-thức/địa-chỉ mua/thanh-toán/đặt-hàng/chuyển-tiền
    tiếp tục mua | người mua/gửi | lưu ý/lượng | không có lỗi | ^ đã xóa/xoá/gỡ`,
  setting: 'tài khoản | cài đặt',
  warning: 'không thể hoàn-tác/khôi-phục/phục-hồi | sẽ bị xóa/xoá/mất/trừ',
  asks: 'có chắc/muốn',
  failure: `lỗi | thất bại | không thể/được/đúng/hợp-lệ/tìm-thấy/tồn-tại/khớp/thành-công/có-quyền
    đã tồn tại | bắt buộc | từ chối | quá ngắn/dài/lớn | thử lại | ?sai | rất tiếc | hết hạn
    vượt quá | bị khóa | không hỗ-trợ/rõ | vui lòng nhập/chọn/điền`,
  success: `thành công | đã [được] lưu/gửi/tạo/thêm/cập-nhật/xóa/xoá/thay-đổi | cảm/cám ơn
    hoàn tất/thành | đã [được] sao-chép/chuyển/tải/áp-dụng`,
  not: 'không/chưa/đừng',
};
